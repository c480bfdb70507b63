theme: variants
level: 2
kind: contract
rules: chile
round: 7
melds: [AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS]
answer: legal
mistake: illegal
title:
  en: A clean sweep
  fa: لشکر پیک
note:
  en: You are dealt twelve and draw one, so this leaves nothing to discard. It is the only turn in the game that may end that way.
  fa: دوازده کارت گرفته‌اید و یکی برداشته‌اید، پس چیزی برای دور انداختن نمی‌ماند. در کل بازی فقط همین نوبت است که بدون دور انداختن تمام می‌شود.
relies_on: [last-card]
