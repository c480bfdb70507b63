theme: aces
level: 3
kind: contract
rules: chile
round: 6
melds: [10C 10H 10D, 5S 6S 7S 8S, 2H JK KH AH]
answer: wraps
mistake: legal
title:
  en: Midnight
  fa: نیمه‌شب
note:
  en: "Try the joker as the queen, and then as the three: the king and the two are still on opposite sides of the ace. One of them has to go."
  fa: جوکر را یک بار بی‌بی بگیرید و یک بار سه؛ باز هم `KH` یک طرفِ آس است و `2H` طرفِ دیگرش. یکی‌شان باید برود.
relies_on: [ace]
