theme: decisions
level: 4
kind: draw
round: 2
hand: 4S 5S 6S 7S 2H 9H KH 7D QD 7C 10C
upcard: 3S
answer: take
mistake: stock
title:
  en: A knock at the back door
  fa: کسی درِ پشتی را می‌زند
note:
  en: The spades are whole, so one more seems idle. But with the three they no longer need `7S`, which joins the other sevens and completes the contract.
  fa: پیک‌ها کامل‌اند و یکی دیگر زیادی به نظر می‌رسد. ولی با `3S` دیگر `7S` را لازم ندارند؛ هفت می‌رود کنار هفت‌های دیگر و قرارداد کامل می‌شود.
