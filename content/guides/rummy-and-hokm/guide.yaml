examples:
  short-run:
    kind: meld
    cards: 5H 6H 7H
    answer: too_few_cards
  no-taking-back:
    kind: fits
    meld: 8S JK 10S JS
    card: 9S
    answer: joker_fixed
  dear-cards:
    kind: points
    hand: AS KS QS
    answer: 39
