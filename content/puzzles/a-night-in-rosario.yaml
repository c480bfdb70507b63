theme: decisions
level: 2
kind: discard
rules: carioca
round: 2
table: [KS KH KC, 8D JK 10D JD]
hand: 2S 3S JS JH JC 4H 5H 6H 9D 2C 7S 3D
answer: 7S
mistake: 9D
title:
  en: A night in Rosario
  fa: شبی در روساریو
note:
  en: In Carioca the card that a middle joker stands for may take its place. That makes `9D` a gift, so throw the next highest card.
  fa: در کاریوکا کارتی که جوکرِ وسط جایش نشسته می‌تواند جای خودش را پس بگیرد. پس `9D` هدیه‌ای برای حریف است؛ از بقیه‌ی کارت‌های اضافی، گران‌ترین را بیندازید.
relies_on: [joker-swap]
