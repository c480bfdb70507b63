theme: table-jokers
level: 2
kind: layoff
round: 2
table: [10C 10D 10S, 3H JK 5H 6H]
hand: 4H 2H 7H 8H
answer: 2H 7H
mistake: 4H 2H 7H
title:
  en: Snug in the middle
  fa: جای گرم و نرم
note:
  en: In many rummy games you would hand over the card that a joker stands for, and pocket the joker. In Loba your `4H` is simply stuck.
  fa: در خیلی از بازی‌های رامی کارتی را که جوکر جایش نشسته می‌گذارید و جوکر را برمی‌دارید. در لوبا `4H` همین‌طور روی دستتان می‌ماند.
relies_on: [middle-joker]
