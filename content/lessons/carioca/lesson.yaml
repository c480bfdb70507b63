order: 150
part: variants
optional: true
emblem: 2H 3H JK 5H
rules: [joker-swap, seventh-round, carioca-points]
terms: [joker-swap]
examples:
  swap:
    kind: fits
    rules: carioca
    meld: 2H 3H JK 5H
    card: 4H
    answer: legal
  end-swap:
    kind: fits
    rules: carioca
    meld: 9S 10S JS JK
    card: QS
    answer: legal
exercises:
  no-free-move:
    kind: fits
    rules: carioca
    meld: 8D 9D 10D JK
    card: 6D
    answer: illegal
    mistake: legal
  swap-and-out:
    kind: out
    rules: carioca
    table: [4S 4H 4D, 6C JK 8C 9C]
    hand: 7C JC KH
    answer: [{card: 7C, meld: 1, result: 6C 7C 8C 9C JK}, {card: JC, meld: 1}]
    mistake: [{card: 7C, meld: 1, result: JK 6C 7C 8C 9C}]
  seventh-round:
    kind: find
    rules: carioca
    round: 7
    hand: AS 7D 2S JH 8D 3S QH JK 4S KH 10D 5C AH
    answer: [AS 2S 3S 4S, 7D 8D JK 10D, JH QH KH AH]
  count-it:
    kind: points
    rules: carioca
    hand: 6D KC AH JK
    choices: [58, 76, 86]
    answer: 86
    mistake: 58
