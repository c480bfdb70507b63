order: 60
part: play
emblem: 8C 8D KH
rules: [turn, free-discard, empty-stock]
terms: [turn, draw, discard]
round:
  hands:
    - 8C 8D 3S 4S 5S JD JC 2H 6D 10C KH
    - 2C 4H 5D 6C 7S 9D 9H 10S QC QH AS
  upcard: 8S
  steps:
    draw:
      - {do: draw, from: discard}
    discard:
      - {do: discard, card: KH}
exercises:
  take-the-upcard:
    kind: move
    hand: 2S 5H 5C 7D 8D 9S 10C JH QC KS KD
    drawn: false
    upcard: 5D
    do: draw
    from: discard
    answer: legal
  second-draw:
    kind: move
    hand: 3C 3D 4H 6S 7S 9C 9H 10D JS QH KC AD
    upcard: 9D
    do: draw
    from: discard
    answer: illegal
    mistake: legal
  discard-first:
    kind: move
    hand: 2D 2C 4S 5S 6H 8C 8H 10S JD QD KS
    drawn: false
    do: discard
    card: KS
    answer: illegal
    mistake: legal
  end-the-turn:
    kind: move
    hand: 3H 3S 4C 5C 6C 7H 9D 9S 10H JC QS KD
    do: discard
    card: QS
    answer: legal
