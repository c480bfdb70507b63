order: 100
part: play
emblem: QC KC AC
rules: [going-out, last-card]
exercises:
  two-and-out:
    kind: out
    table: [5S 5H 5D, JC JD JH]
    hand: 5C KS JS
    answer: [{card: 5C, meld: 0}, {card: JS, meld: 1}]
  in-order:
    kind: out
    table: [2C 2D 2S, 5H 6H 7H 8H]
    hand: JH 9H 3S 10H
    answer: [{card: 9H, meld: 1}, {card: 10H, meld: 1}, {card: JH, meld: 1}]
    mistake: [{card: JH, meld: 1}]
  two-homes:
    kind: out
    table: [8S 8H 8C, 4D 5D 6D 7D]
    hand: 8D 9D QS
    answer: [{card: 8D, meld: 1}, {card: 9D, meld: 1}]
    mistake: [{card: 8D, meld: 0}]
  last-card:
    kind: move
    round: 1
    hand: 6C
    table: [6S 6H 6D 6H, KS KC KD KH KS]
    down: earlier
    do: lay_off
    card: 6C
    meld: 0
    answer: illegal
    mistake: legal
  sixth-round:
    kind: find
    round: 6
    hand: 2S 9H 3S KD 10H 4S KC JH 5S 7D KH QH
    answer: [KD KC KH, 2S 3S 4S 5S, 9H 10H JH QH]
