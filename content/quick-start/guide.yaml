round:
  hands:
    - 7H 7S QS QD JK 4C 4D 9H 9S 2D KC
    - 4H 4S 4S 9C 9D 3C 5H 8S 10D JH AS
  upcard: 7C
  steps:
    deal: []
    draw:
      - {do: draw, from: discard, card: 7C}
    lay-down:
      - {do: lay_down, melds: [7H 7S 7C, QS QD JK]}
      - {do: discard, card: KC}
    friend:
      - {do: draw, from: stock, card: 9D}
      - {do: lay_down, melds: [4H 4S 4S, 9C 9D 9D]}
      - {do: discard, card: AS}
    lay-off:
      - {do: draw, from: stock, card: QH}
      - {do: lay_off, card: QH, meld: 1}
      - {do: lay_off, card: 4C, meld: 2}
      - {do: lay_off, card: 4D, meld: 2}
      - {do: lay_off, card: 9H, meld: 3}
      - {do: lay_off, card: 9S, meld: 3}
    go-out:
      - {do: discard, card: 2D}
