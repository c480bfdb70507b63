theme: jokers
level: 3
kind: meld
stage: table
cards: 3C JK JK 6C 7C 8C
answer: legal
mistake: illegal
title:
  en: Tracks in the snow
  fa: رد پا روی برف
note:
  en: Two jokers side by side in the middle look impossible. But `JK 6C 7C 8C` went down, then a joker was laid off, and then the three outside it.
  fa: دو جوکر کنار هم، آن هم وسط ردیف، نشدنی به نظر می‌رسد. ولی اول `JK 6C 7C 8C` رو شده، بعد یک جوکر اضافه شده و بعد هم سه کنارش نشسته است.
relies_on: [jokers-apart]
