theme: decisions
level: 2
kind: discard
round: 2
table: [AS AH AC, 9H JK JH QH]
hand: 2S 4S 8S 8D 8C 10H 3D 4D 5D 2C 6C 3C
answer: 10H
mistake: 6C
title:
  en: A second look
  fa: یک نگاه دیگر
note:
  en: "`10H` seems made for that escalera, but in Loba a joker in the middle never moves. Nobody can lay the ten off, so it is safe, and it is the spare card that costs the most."
  fa: "`10H` انگار برای همان اسکالرا ساخته شده، ولی در لوبا جوکرِ وسط هیچ‌وقت تکان نمی‌خورد. کسی نمی‌تواند ده را اضافه کند؛ پس بی‌خطر است و گران‌ترین کارتِ اضافی‌تان هم هست."
relies_on: [middle-joker]
