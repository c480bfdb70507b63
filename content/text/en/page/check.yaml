title: Check your cards
intro: Tap or type any cards, and get the verdict with its reason.
needs_script: The checker needs JavaScript. The lessons, the rules and the written puzzles work without it.
question: Your question
ask:
  meld: Is this meld legal?
  solve: Can I go down?
  layoff: Does this card fit?
  score: What is it worth?
label:
  meld: The meld
  solve: Your hand
  layoff: The meld on the table, as it lies
  score: The cards left in your hand
  card: The card to lay off
placeholder:
  cards: "Or type: 4 5 6 of hearts, joker"
  card: "Or type: 7 of hearts"
empty: Tap cards below to put them here.
remove: "Remove the {card}"
clear: Clear the cards
stage:
  title: Where are these cards?
  opening: Being laid down
  table: Already on the table
round: Round
share: Copy a link to this
prompt:
  cards: The verdict appears here as soon as there are cards.
  card: Now tap the second box, and pick the card to lay off.
waiting: The judge is still loading. The verdict will appear here.
no_engine: The judge has not loaded, so there is no verdict yet.
