other_game: true
# Each `answer` is that of this site's Loba. Loba de Menos gives the opposite.
contrasts:
  three-in-a-row: {kind: meld, cards: 5H 6H 7H, answer: too_few_cards}
  five-in-a-row: {kind: meld, cards: 5C 6C 7C 8C 9C, answer: too_many_cards}
  suit-twice: {kind: meld, cards: 4S 4S 4H, answer: legal}
  joker-with-a-pair: {kind: meld, cards: QS QH JK, answer: legal}
  fourth-suit: {kind: fits, meld: 4S 4H 4C, card: 4D, answer: legal}
  second-joker: {kind: fits, meld: 4D JK 6D 7D, card: JK, answer: legal}
  joker-as-ace: {kind: fits, meld: JD QD KD JK, card: AD, answer: joker_has_no_room}
