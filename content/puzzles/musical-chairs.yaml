theme: variants
level: 2
kind: layoff
rules: carioca
round: 2
table: [JS JH JD, 5C 6C JK 8C]
hand: 7C 9C 3C 7S
answer: 7C 9C
mistake: 9C
title:
  en: Musical chairs
  fa: صندلی‌بازی
note:
  en: Loba players learn never to look inside an escalera. In Carioca a middle joker is an opening, so always ask what it stands for.
  fa: لوبابازها یاد گرفته‌اند به وسط اسکالرا نگاه نکنند. در کاریوکا جوکرِ وسط را هم می‌شود تعویض کرد؛ پس همیشه ببینید جای چه کارتی نشسته.
