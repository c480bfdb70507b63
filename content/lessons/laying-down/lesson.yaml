order: 80
part: play
emblem: 10S 10D 10C
rules: [laying-down]
examples:
  five-in-a-row:
    kind: meld
    cards: 3C 4C 5C 6C 7C
    answer: too_many_cards
exercises:
  half-a-contract:
    kind: move
    round: 1
    hand: 7S 7H 7D KC KD 2S 3H 5C 8D 9C JS QH
    do: lay_down
    melds: [7S 7H 7D]
    answer: illegal
    mistake: legal
  four-of-a-kind:
    kind: contract
    round: 1
    melds: [JH JS JC JD, 2S 2D 2C]
    answer: too_many_cards
    mistake: legal
  spare-trio:
    kind: contract
    round: 1
    melds: [5S 5H 5C, 9D 9D 9C, AS AH AC]
    why: false
    answer: wrong_contract
    mistake: legal
  exact-size:
    kind: find
    round: 2
    hand: 6S 7S 8S 9S 10S 3D 3H 3C 3D KH QC AD
    answer: [3D 3H 3C, 7S 8S 9S 10S]
    mistake: [3D 3H 3C 3D, 6S 7S 8S 9S 10S]
  free-to-wait:
    kind: move
    round: 1
    hand: 4H 4C 4S QD QH QS 2D 6C 7H 9S 10D KC
    do: discard
    card: KC
    answer: legal
    mistake: illegal
