theme: decisions
level: 2
kind: draw
round: 6
hand: 9S 9H 9D 5C 6C 7C 8C 2H 4H KS JD
upcard: AH
answer: take
mistake: stock
title:
  en: A long way to go
  fa: راه دراز
note:
  en: It is easy to think of the ace as a high card only. Below your two and four of hearts it makes three of the four that you need.
  fa: آدم عادت دارد آس را فقط کارتِ بزرگ ببیند. کنار دو و چهارِ دل که بنشیند، سه کارت از چهار کارتِ اسکالرا را دارید.
relies_on: [ace]
