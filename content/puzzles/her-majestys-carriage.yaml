theme: decisions
level: 4
kind: draw
round: 2
hand: 9S 10S JS 3H 4H 5H 6H 8D KD 8C KC
upcard: QS
answer: stock
mistake: take
title:
  en: Her majesty’s carriage
  fa: کالسکه‌ی ملکه
note:
  en: The queen completes a second escalera, which can never go down in this round. Only an eight, a king or a joker brings your contract nearer.
  fa: بی‌بی اسکالرای دوم را کامل می‌کند، ولی در این راند نمی‌شود آن را رو کرد. فقط هشت و شاه و جوکر شما را به قرارداد نزدیک می‌کنند.
