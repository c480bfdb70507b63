title: Score pad
intro: Keep the score of a game with real cards. It stays on this device.
needs_script: The score pad needs JavaScript. The rules page has the contracts and the points, and prints on one sheet.
player: "Player {n}"
cancel: Cancel
setup:
  new: New game
  edit: Players and seats
  guide: What to agree on before the first deal
  count: Players
  names: Names, in playing order
  order: Each sits to the right of the one before.
  dealer: First dealer
  random: Choose at random
  deals: "Deals round {n}"
  seat: "Seat of {name}"
  join: Add a player
  leave: Leaves
  leaves: "{name} leaves"
  back: Comes back
  left: A player who leaves keeps their scores on the sheet, but cannot win.
  full: "The pad seats {most} players at once."
  starts_with: Starts with
  suggested: We suggest the highest total so far.
  carried: Points given on joining
  start: Start the game
  save: Save changes
now:
  round: "Round {n} of {of}"
  dealer: Dealer
  dealt: Cards each
  starts: Starts
  enter: "Score round {n}"
  winner: "{names} wins!"
  winners: "{names} share the win!"
  places: Final standings
  aid: Player aid
sheet:
  title: Scores
  total: Total
  leads: leading
  won: winner
  round: "Round {n}"
  deal: "{name} deals {n}"
  out: Out
  cell: "{name}, round {n}: {value}"
  empty: not scored yet
  hint: Tap any score to correct it.
  nobody_out: "Nobody went out in round {n}. That happens only when the stock runs out once too often."
  left: has left
  unplaced: did not play to the end
  carried: Joined with
  uncounted: Dropped
  dropped: dropped, not counted
  house: house options
  done: "Round {n} is scored. Totals: {totals}."
entry:
  players: Whose hand
  title: "Round {n}: {name}"
  prompt: Tap each card left, or type the points.
  prompt_digits: "Type the points. You can add and take off, as in 35−10."
  sum: "= {n}"
  bonus: "Went out: {n}"
  points: Points
  faces: Keys
  face: {cards: Cards, digits: Numbers and sums}
  keypad: Keypad
  plus: Plus
  minus: Minus
  erase: Erase
  undo: Remove the last card
  out: Went out
  next: Next
  save: Save
  done: Done
  clear: Clear this score
  count: "Cards: {cards}. Points: {n}."
rounds:
  title: Rounds
  count: "{n} {n|round|rounds} in all"
  done: Done
  end: End the game here
  drop: Drop
  restore: Bring back
  action: "{action}: {title}"
  new: Another round
  own: A contract of our own…
  name: The round’s name
  place: When to play it
  at_end: At the end
  before: "Before round {n}"
  add: Add
  added: "Added as round {n}: {title}."
  dropped: "Dropped: {title}."
  dropped_scored: "Dropped: {title}. Its scores are kept, but do not count."
  restored: "Brought back: {title}."
advice:
  title: Advice for a crowded table
  stock: "The game is made for {most} players at most. With {players}, dealing {dealt} each leaves only {stock} cards in the stock. We suggest shuffling in another pack with its jokers, or playing at two tables."
  no_stock: "The game’s {pack} cards are too few to deal {dealt} each to {players} players and leave a stock. Shuffle in more packs."
  seats: "A round that asks for {contract} is meant for {most} players at most. Play it anyway, or put another in its place under “Rounds” during the game."
share:
  button: Share the result
  so_far: Share the standings
  heading: "{rules}, {date}"
  line: "{place}. {name}: {points}"
  rounds: "Rounds played: {n}"
  rounds_so_far: "Rounds played so far: {n} of {of}"
  unplaced: "{name}: {points} (did not play to the end)"
backup:
  note: Score sheets are kept in this browser alone.
  link: Back them up
history:
  undo: Undo
  redo: Redo
  round: "the last change to round {n}"
  players: the last change to players and seats
  rules: the last change to the rules
  rounds: the last change to the list of rounds
  undone: "Undone: {what}."
  redone: "Redone: {what}."
  overtaken: "Another tab has changed this game since {what}. What it changed stays."
problem:
  nothing: Tap the cards left, type their points, or choose “Went out”.
  not_a_number: "“{text}” is not a score. Type a whole number, or a sum such as 10+20+5 or 35−10."
  large_bonus: "A bonus for going out can be {most} at most."
  large_adjustment: "That takes off too much: {most} at most."
  one_out: "Only one player can go out, and that is now {name}. Score this hand again."
  too_high: "That is too high: no hand in this round can cost more than {most}."
  too_low: "That is too low: the cheapest card costs {least}. For an empty hand, choose “Went out”."
  too_many_cards: "A hand holds at most {most} cards in this round."
  too_many_copies: "The pack has only {most} of this card ({card}), and this round’s hands already hold them all."
  start: "Type the points to start with as a whole number, {most} at most."
  few_players: "A game needs at least {least} players."
  overtaken: Another tab has changed this game meanwhile. Cancel, and try again.
  no_name: Give the round a name.
  dealt: "“Cards each” must be a whole number from 1 to {most}."
  last_round: A game needs at least one round.
  no_rounds: You have dropped every round that these rules have. Bring one back first, under “Rounds”.
  long_name: "A name can have at most {most} letters."
  same_name: "Two players are called {name}. Add a letter to tell them apart."
confirm:
  new: Start a new game?
  new_text: This sheet will be kept under “Earlier games”, where you can open it again.
  keep: Keep this one
  delete: Delete this game for good?
earlier:
  title: Earlier games
  open: Open
  delete: Delete
  unfinished: unfinished
  winner: "{names} won"
  winners: "{names} shared the win"
unreadable:
  title: "{n} score {n|sheet is|sheets are} damaged, and cannot be opened."
  kept: "Your other games are safe. What cannot be read is kept as it is, and goes into every backup. You can take a copy now:"
  delete: "I have a copy: delete what is damaged"
standing: "{name}: {points}"
