order: 120
part: jokers
emblem: 8S JK 8D
rules: [joker-limit]
examples:
  two-jokers:
    kind: meld
    cards: 6H JK JK
    answer: too_many_jokers
exercises:
  one-gap:
    kind: meld
    cards: 9D JK JD QD
    answer: legal
  two-gaps:
    kind: meld
    cards: 3S 4S JK 7S
    answer: gap
    mistake: legal
  no-second-joker:
    kind: complete
    cards: 5C JK 7C
    choices: JK 8C 9C 4S
    answer: 8C
    mistake: JK
  one-each:
    kind: contract
    round: 2
    melds: [KS KD JK, 2H 3H JK 5H]
    answer: legal
    mistake: illegal
  spend-it-well:
    kind: find
    round: 2
    hand: 4C 4H JK 9S 10S QS 4D 7H 7D 2D KC AH
    answer: [4C 4H 4D, 9S 10S JK QS]
    mistake: [7H 7D JK, 9S 10S QS KC]
