theme: laying-off
level: 1
kind: layoff
round: 1
table: [5H 5S 5D, JC JD JH]
hand: 6H 4S QD 10C
answer: ""
mistake: 6H 4S QD 10C
title:
  en: Next-door numbers
  fa: عددهای بغلی
note:
  en: Each of your cards is next in suit to a card on the table, and that is worth nothing on a trio. In round 1 there is no escalera to extend.
  fa: هر کدام از کارت‌هایتان همسایه‌ی هم‌خالِ یکی از کارت‌های روی زمین است، ولی این به درد تریو نمی‌خورد. در راند اول اسکالرایی نیست که ادامه‌اش بدهید.
