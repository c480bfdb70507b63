order: 160
part: variants
optional: true
emblem: 10S JS QS KS
rules: [escalera-real, optional-swap, chile-preset, real-details, chile-end-jokers]
terms: [escalera-real]
exercises:
  how-many-players:
    kind: fact
    rules: chile
    about: most_players
    choices: [3, 4, 5]
    answer: 4
  ace-on-top:
    kind: contract
    rules: chile
    round: 7
    melds: [2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC]
    why: false
    answer: legal
  real-with-joker:
    kind: contract
    rules: chile
    round: 7
    melds: [AD 2D 3D 4D 5D 6D JK 8D 9D 10D JD QD KD]
    answer: too_many_jokers
    mistake: legal
  swap-agreed:
    kind: fits
    rules: chile
    options: {swap_middle_joker: true}
    meld: 9H 10H JK QH
    card: JH
    answer: legal
  swap-by-default:
    kind: which
    meld: 4S JK 6S 7S
    card: 5S
    answer: [carioca]
    mistake: [carioca, chile]
