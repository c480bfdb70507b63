right: Right!
wrong: Not quite.
retry: Try again
afresh: Try it without help
check: Check
none: None of them
hand: Your hand
points: Points
hint: Hint
next_hint: Another hint
no_more_hints: No more hints
hint_number: "Hint {n} of {of}"
solution: Worked solution
note: Read this once you have answered
unfold:
  choice: Open your answer to see if it is right.
  several: Decide on each, then open it to check.
pick_one: Pick one
pick_from_hand: Your hand. Pick a card.
pick_all: Pick all that apply.
pick_all_cards: Your cards. Pick all that fit.
pick_cards: Your hand. Pick the cards.
fill_slots: Pick a meld above, then its cards.
filling: "Now filling:"
pick_card: Your hand. Pick a card to lay off.
pick_meld: Now pick the meld to put it on.
card_first: First pick a card from your hand.
which_end: Which end?
undo: Undo
restart: Start again
explore: Change a card
explore_how: Pick a card, then what it should become.
add_card: Add a card
remove_card: Take it away
back: Back to the question
waiting: The verdict will appear here as soon as the judge has loaded.
engine:
  idle: The judge loads when you begin. Until then, there is the worked solution.
  loading: The judge is loading. Answer now, or read the worked solution.
  failed: The judge did not load, but you can read the worked solution.
