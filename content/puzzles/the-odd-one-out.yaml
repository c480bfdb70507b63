theme: going-out
level: 4
kind: out
round: 2
table: [QS QD QC, 7H JK 9H 10H]
hand: JK 8H QH KH 6H
answer:
  - {card: 6H, meld: 1}
  - {card: JK, meld: 1, result: 6H 7H JK 9H 10H JK}
  - {card: QH, meld: 1}
  - {card: KH, meld: 1}
mistake:
  - {card: JK, meld: 0}
title:
  en: The odd one out
  fa: وصله‌ی ناجور
note:
  en: The eight cannot replace a middle joker, so it is your discard. The king must go, then, and that takes both the joker and the queen on the hearts.
  fa: هشت نمی‌تواند جای جوکرِ وسط را بگیرد؛ پس همان را دور می‌اندازید. بنابراین شاه باید اضافه شود و برای این کار هم جوکر و هم بی‌بی باید روی دل‌ها بروند.
relies_on: [middle-joker]
