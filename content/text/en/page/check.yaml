title: Check your cards
intro: Tap or type any cards, and get the verdict with its reason.
needs_script: The checker needs JavaScript. The lessons, the rules and the written puzzles work without it.
question: Your question
ask:
  meld: Is this meld legal?
  solve: Can I go down?
  discards: Which card goes?
  layoff: Does this card fit?
  score: What is it worth?
label:
  meld: The meld
  solve: Your hand
  layoff: The meld, as it lies
  score: The cards left in hand
  card: The card
  discards: Your hand, after the draw
  seen: Cards that you have seen
placeholder:
  cards: "Or type: 4 5 6 of hearts, joker"
  card: "7H"
empty:
  meld: Tap the cards of the meld below.
  solve: Tap the cards of your hand below.
  discards: Tap your whole hand below, with the card that you drew.
  layoff: Tap cards below to put them here.
  score: Tap the cards left in the hand below.
  seen: Tap the discards, and the cards on the table.
seen: Leave out the cards that you have seen
only_a_count: This is only a count. It knows nothing of what the next player wants.
which:
  reading: Which do you mean? Tap it.
  lying: How does this escalera lie? Tap it.
remove: "Remove the {card}"
clear: Clear the cards
erase: Take back the last card
stage:
  title: Where are these cards?
  opening: Laying down
  table: On the table
round: {title: Round, number: "Round {n}: {name}"}
share: Copy a link to this
prompt:
  cards: The verdict appears here as soon as there are cards.
  meld: First tap the cards of the meld on the table, in the order in which they lie.
  meld_whole: Is that the whole meld?
  card: Now tap the card that you want to lay off.
to_card: Yes, pick the card
waiting: The judge is still loading. The verdict will appear here.
no_engine: The judge has not loaded, so there is no verdict yet.
