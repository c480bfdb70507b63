theme: variants
level: 3
kind: meld
rules: chile
cards: AH 2H 3H 4H 5H 6H JK 8H 9H 10H JH QH KH
answer: too_many_jokers
mistake: legal
title:
  en: Thirteen at dinner
  fa: سیزده مهمان
note:
  en: For six rounds a joker has filled any hole, so it is hard to believe that it cannot fill this one. If you want it to, agree on that before the game.
  fa: شش راند جوکر هر جای خالی را پر کرده و سخت است باور کنید اینجا به کار نمی‌آید. اگر می‌خواهید قبول باشد، باید پیش از بازی قرارش را بگذارید.
relies_on: [contracts]
