theme: variants
level: 3
kind: contract
rules: carioca
round: 7
melds: [2C 3C 4C 5C, 7H 8H JK 10H, JS QS KS AS]
answer: legal
mistake: illegal
title:
  en: Buenos Aires
  fa: بوئنوس آیرس
note:
  en: Twelve cards is more than the usual hand, so this looks impossible. Round 7 deals twelve, and the card you draw gives you one to discard.
  fa: تا اینجا یازده کارت می‌گرفتید، پس رو کردنِ دوازده کارت نشدنی به نظر می‌رسد. ولی در راند هفتم دوازده کارت پخش می‌کنند و با کارتی که برمی‌دارید، یکی هم برای دور انداختن می‌ماند.
relies_on: [deal]
