# The real cards that a host lays out in each step of teach/, and that aid/ pictures. The sentences are in
# text/<language>/site/teach.yaml. A position is written as in a lesson's example, less `rules`. It is shown at the
# tables where its `rule` is in force, and the engine confirms its answer under their rules.
trio:
  - {rule: trio, kind: meld, cards: 7H 7S 7C, answer: legal}
escalera:
  - {rule: escalera, kind: meld, cards: 4D 5D 6D 7D, answer: legal}
  - {rule: escalera, kind: meld, cards: 4D 5D 6D 7H, answer: mixed_suits}
ace:
  - {rule: escalera, kind: meld, cards: JS QS KS AS, answer: legal}
  - {rule: ace, kind: meld, cards: QS KS AS 2S, answer: wraps}
  - {rule: wrap, kind: meld, cards: QS KS AS 2S, answer: legal}
down:
  - {rule: laying-off, kind: fits, meld: 4D 5D 6D 7D, card: 8D, answer: legal}
jokers:
  - {rule: joker-limit, kind: meld, cards: 7H 7S JK, answer: legal}
  - {rule: joker-limit, kind: meld, cards: 7H JK JK, answer: too_many_jokers}
table-jokers:
  - {rule: end-joker, kind: fits, meld: 4D 5D 6D JK, card: 7D, answer: legal}
  - {rule: middle-joker, kind: fits, meld: 4D JK 6D 7D, card: 5D, answer: joker_fixed}
  - {rule: joker-swap, kind: fits, meld: 4D JK 6D 7D, card: 5D, answer: legal}
points:
  - {rule: going-out, kind: points, hand: 7H JS QS KS AS JK}
