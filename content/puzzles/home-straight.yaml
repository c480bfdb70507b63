theme: going-out
level: 1
kind: out
round: 2
table: [7S 7H 7D 7C, 3H 4H 5H 6H 7H]
hand: 8H 7S KC
answer:
  - {card: 8H, meld: 1}
  - {card: 7S, meld: 0}
mistake:
  - {card: KC, meld: 0}
title:
  en: Home straight
  fa: قدم‌های آخر
note:
  en: You do not need a home for every card. One is always for the discard, so find the card that fits nowhere and plan around it.
  fa: لازم نیست برای همه‌ی کارت‌ها جا پیدا کنید. یکی همیشه مال دور انداختن است؛ اول همان را که هیچ‌جا نمی‌خورد پیدا کنید.
relies_on: [last-card]
