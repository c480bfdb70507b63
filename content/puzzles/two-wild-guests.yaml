theme: going-out
level: 4
kind: out
round: 2
table: [KS KH KD, 3C 4C 5C 6C]
hand: JK JK 10C 8C 2H
answer:
  - {card: JK, meld: 1, result: 3C 4C 5C 6C JK}
  - {card: 8C, meld: 1}
  - {card: JK, meld: 1, result: 3C 4C 5C 6C JK 8C JK}
  - {card: 10C, meld: 1}
mistake:
  - {card: JK, meld: 0}
title:
  en: Two wild guests
  fa: راهِ سنگلاخ
note:
  en: "Once you are down, an escalera takes any number of jokers. Neither can be spared for the trio: one is the seven and one the nine."
  fa: "بعد از رو کردن، اسکالرا هر چند جوکر که بخواهید می‌گیرد. هیچ‌کدام را خرج تریو نکنید: یکی هفت می‌شود و یکی نُه."
relies_on: [jokers-apart]
