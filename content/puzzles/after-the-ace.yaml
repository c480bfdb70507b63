theme: decisions
level: 1
kind: draw
round: 2
hand: QS KS AS 7H 7D 7C 4H 10H 9D 3C JC
upcard: 2S
answer: stock
mistake: take
title:
  en: After the ace
  fa: بعد از آس
note:
  en: An escalera stops at the ace, so the two cannot follow it. These spades are waiting for the jack.
  fa: اسکالرا به آس که برسد تمام است و دو نمی‌تواند پشتش بیاید. این پیک‌ها منتظر سربازند.
relies_on: [ace]
