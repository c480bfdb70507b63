order: 30
part: basics
emblem: QS QH QD
rules: [trio]
examples:
  near-miss:
    kind: meld
    cards: QD QC KD
    answer: mixed_ranks
exercises:
  three-fives:
    kind: meld
    cards: 5C 5D 5H
    why: false
    answer: legal
  finish-the-jacks:
    kind: complete
    cards: JS JD
    choices: QS KD JC 10D
    answer: JC
  twin-cards:
    kind: meld
    cards: 4D 4D 4C
    why: false
    answer: legal
    mistake: illegal
  pair-is-short:
    kind: meld
    cards: KH KS
    why: false
    answer: too_few_cards
  build-one:
    kind: build
    goal: trio
    hand: 8S 3H 6D 8H 3C 6S 8S
    answer: 8S 8H 8S
    mistake: 6D 6S 8S
