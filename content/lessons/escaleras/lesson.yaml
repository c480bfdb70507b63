order: 40
part: basics
emblem: 4D 5D 6D 7D
rules: [escalera]
terms: [low-end, high-end]
examples:
  same-colour:
    kind: meld
    cards: 6S 7S 8C 9S
    answer: mixed_suits
exercises:
  fill-the-gap:
    kind: complete
    cards: 9H 10H QH
    choices: 8H JD KH JH
    answer: JH
  all-red:
    kind: meld
    cards: 3H 4H 5D 6H
    why: false
    answer: mixed_suits
    mistake: legal
  jumbled:
    kind: meld
    cards: JC 9C 8C 10C
    why: false
    answer: legal
    mistake: illegal
  three-in-a-row:
    kind: meld
    cards: 5S 6S 7S
    answer: too_few_cards
    mistake: legal
  build-one:
    kind: build
    goal: escalera
    hand: 7D 4S 9D 5S 10D 6S 8D 7C
    answer: 7D 8D 9D 10D
    mistake: 4S 5S 6S 7C
