level: {easy: Easy, strong: Strong}
do:
  stock: Draw from the stock
  take: Take the top discard
  lay_down: Lay down
  discard: Discard
  move: Move
  sort: Sort
  undo: Undo
  coach: Coach
length: {whole: "A whole game: {n} {n|round|rounds}", one: "Only round {n}: {wanted}"}
fewer_seats: "In this game, {n} can play at most."
with_options: "{name}, with house options"
keeps_rules: A game keeps the rules that it began with. A new one starts from your table’s.
new_game: New game
next_round: Deal the next round
opening: Opening your game…
starting: Getting the table ready…
no_engine: The table cannot run without its rules engine. Any saved game is safe.
other_tab: The game has moved on in another tab. This is how it stands now.
stock: {name: Stock, label: "Stock: {n} left"}
discards: {name: Discards, label: "Discards: {card} on top", empty: "Discards: none"}
bot: {down: Down, playing: playing now, holds: "{n} {n|card|cards}", left: "{n} left!", taken: Picked up}
meld: "{kind}, laid down by {owner}: {cards}"
drawn: "{card}, just drawn"
you_drew: "You drew the {card}."
sorted: {suit: Sorted by suit., rank: Sorted by rank., melds: Your best start on each meld comes first.}
dealer: {you: You dealt, bot: "{name} dealt"}
your_turn_now: Your turn has now come.
more_melds: "{n} more"
moving:
  prompt: Now tap the place in your hand to move to.
  done: "{card}: place {place} of {count}."
nudge:
  move: First choose the cards to move. You can also drag a card.
  discard_none: First choose the card to discard.
  discard_many: Choose only one card to discard.
  lay_off: To lay off, choose one card from your hand and then the meld.
tray:
  name: The contract that you are building
  prompt: Choose cards to fill each meld, then press “Lay down”.
  slot: "{name}: {have} of {size}"
  take_back: "Take back the {card}"
  cancel: Cancel
coach:
  close: Close
  suggest: What would you do?
  standing: How is my hand?
  play_it: Do that
scores: {title: Scores, round: Round, total: Total, winner: winner, lower: The lowest total wins.}
log: {title: Latest turns, empty: Nobody has played yet.}
wanted: "To go down, you need melds like these:"
doubt: {keep: Keep it, throw: Discard it}
show_me: Show me
replace:
  title: Give up the game in progress?
  text: A new game takes its place, and the old one cannot be brought back.
  keep: Keep my game
  go: Start a new game
example: "for example, {card}"
play_again: Play this move again
menu: Game
table: Melds on the table
hand: Your hand
leave: Leave
end: {out: "Went out", points: "{n|point|points}", total: "The lowest total after {rounds} rounds: {n}."}
setup:
  bots: Opponents
  level: How they play
  length: What to play
  start: Deal the cards
  resume: Back to the game
  backup: Your game stays in this browser. Back it up.
  tips: Tips, and a question before a rash discard
shared:
  start: Play this deal
  round: "Round {n}:"
  who: {you: You, friend: Your friend, strong: Strong bot}
  cautions: Fewer points is better. The strong bot played your cards, from your seat. One deal is mostly luck, and the bots may play differently in another version of the site.
  again:
    label: Play it again
    out: This time you went out. Your first play is the one that counts.
    left: "This time you were left with {n} {n|point|points}. Your first play is the one that counts."
  own_game: Your own game
  unfinished: Finish a shared deal
  how: How to play
  newcomer: {lead: "Never played Loba?", rules: Read the rules, first: Try a guided round}
  challenge:
    label: Challenge a friend
    back: Send your result back
    out: I went out in this round of Loba. Can you do it with the same cards?
    left: "I was left with {n} {n|point|points} in this round of Loba. Can you get fewer with the same cards?"
  friend:
    name: A friend’s deal
    invited: A friend challenges you
    about: You get the cards that your friend had, against the same bots. At the end you see who was left with fewer points.
    ahead: You beat your friend!
    level: You and your friend are level
    behind: Your friend did better
    own: This is your own link, or your friend scored the same
  daily:
    name: Daily deal
    invited: The daily deal
    title: "Daily deal: {date}"
    about: Everyone gets the same cards, against the same bots. Your first play is your result. Can you match the strong bot?
    offer: Today’s deal
    ahead: You beat the strong bot!
    level: You matched the strong bot!
    behind: The strong bot did better
    share: Share your result
    heading: "Loba daily deal, {date}"
    mine: {out: "🃏 I went out!", left: "🃏 I was left with {n} {n|point|points}."}
    strong: {out: "🤖 The strong bot went out.", left: "🤖 The strong bot was left with {n}."}
review:
  title: Review
  find: Find a better move
  next: Next mistake
  play_on: Play on from here
  steps: Step through the round
  puzzles: Practise your mistakes as puzzles
  earlier: Step through earlier rounds
  board: Every hand, and the melds
  remarks: About this move
  go: {previous_turn: Back to your last choice, previous: Previous move, next: Next move, next_turn: On to your next choice}
  accuracy: accuracy
  percent: "{n}%"
race:
  title: How far each player had to go, turn by turn
  how: Each bar counts cards. Tap one to see that turn.
  turn: Turn
  dealt: "The deal. {name}: {standing}."
  after: "End of turn {turn}. {name}: {standing}."
  stage:
    short: "{n} {n|card|cards} short of going down"
    ready: could go down
    down: "down, with {n} {n|card|cards} left"
    out: went out
  has_slip: This turn has a mistake.
  key: {short: Short of going down, down: Left to go out, slip: Mistake}
  keys: The left and right arrows follow one player. Up and down go to the others.
weighing:
  better: The review’s choice
  wanted: "{name} may want it"
  all: Show all your cards
  fewer: Show fewer
  only_a_count: The order is only a count. If the next player wants the top card, another may be the wiser discard.
  waiting: At each of your discards before going down, you can compare it here with your other cards.
  next: Go to your next discard
  first: Go to your first discard
keys:
  title: Playing by keyboard
  moving: Tab moves round the table, the arrow keys move through your hand, and Space chooses a card. With Shift, the arrow keys carry a card along. Escape closes the coach.
