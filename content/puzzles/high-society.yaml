theme: aces
level: 4
kind: find
round: 2
hand: KS KH KC QC AC JK 2C 6S 6H 6D 9H 4D
answer: [6S 6H 6D, JK QC KC AC]
mistake: [KS KH KC, QC JK AC 2C]
title:
  en: High society
  fa: مجلس اعیان
note:
  en: With the kings set aside, the joker seems to join the queen to the ace and the two. That turns the corner. Use `KC`, and let the joker be the jack.
  fa: اگر شاه‌ها را تریو کنید، جوکر انگار بی‌بی را به آس و دو وصل می‌کند؛ ولی اسکالرا از آس رد نمی‌شود. `KC` را به کار بگیرید و جوکر را سرباز کنید.
relies_on: [ace]
