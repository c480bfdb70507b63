theme: going-out
level: 4
kind: out
round: 2
table: [9H 9D 9C, 10S JS QS JK, 3S 3H 3D, 5H 6H 7H 8H]
hand: 9S AS KS 8S 7S
answer:
  - {card: AS, meld: 1}
  - {card: 9S, meld: 1}
  - {card: 8S, meld: 1}
  - {card: 7S, meld: 1}
mistake:
  - {card: 9S, meld: 0}
title:
  en: A hand of spades
  fa: یک دست پیک
note:
  en: The king and the ace both fit, but either shuts out the other, so one is your discard. All the rest must go, and that takes the nine on the spades.
  fa: شاه و آس هر دو می‌خورند، ولی هر کدام راهِ دیگری را می‌بندد؛ پس یکی را باید دور انداخت. بقیه همه باید بروند و برای این کار نُه باید روی پیک‌ها برود.
relies_on: [ace]
