theme: trios
level: 1
kind: find
round: 1
hand: 3H 4H 5H 8S 8D 8C 10S JD JH JS KC 2D
answer: [8S 8D 8C, JD JH JS]
mistake: [3H 4H 5H, 8S 8D 8C]
title:
  en: Sorting day
  fa: خانه‌تکانی
note:
  en: The hearts catch a rummy player’s eye first. In round 1, sort your hand by rank and ignore the suits altogether.
  fa: چشمِ رامی‌باز اول دل‌ها را می‌گیرد. در راند اول دستتان را به ترتیب عدد بچینید و به خال‌ها کاری نداشته باشید.
