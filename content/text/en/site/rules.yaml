title: The rules
intro: "How to play Loba and Carioca, from the deal to the winner, in five minutes and with pictures."
show: Show and print the rules of
all: All
all_shown: These are the rules of every game together.
show_one: Show one game
show_all: Show the rules of every game together
ours: Your table
house_rule: House rule
elsewhere: The game that this page is showing does not have this rule.
print: Print
jump: Parts of this page
section:
  aim: The aim
  setting-up: The cards
  dealing: The deal
  playing: A turn
  melds: Melds
  rounds: Contracts
  going-down: Putting cards down
  jokers: Jokers
  scoring: Counting points
  winning: Who wins
  rulings: Our rulings
  compare: The three games compared
  namesakes: Same name, other game
aim:
  collect: Collect groups of cards like these, put them on the table, and be the first with no cards left.
  trio: A trio
  escalera: An escalera
  cost: Each card left in a hand costs its owner points. You play several rounds, and the lowest score wins.
# The words that open a section, where its first rule does not.
lead:
  melds: A meld is a group of cards that can go on the table. You build two kinds.
  going-down: First you lay down your contract. Then you get rid of your other cards by laying them off.
piles: {hand: Each player, stock: Stock, discards: Discard pile}
caption:
  three-eights: Three eights
  suit-twice: A suit twice
  two-ranks: Two ranks
  four-hearts: Five to eight
  two-suits: Two suits
  too-short: Too short
  ace-low: Ace low
  ace-high: Ace high
  ace-both: Not both
  same-rank: The same rank
  next-card: The next card
  one-joker: Laying down one
  two-jokers: Laying down two
  tuck: "It becomes `4C`"
  beyond: "It stays `5C`"
  fixed: The joker cannot give up its place
  no-crossing: "The joker cannot cross over to be `4S`"
  swap-middle: "Now `5H` or `10H`"
  swap-end: "Now `4C` or `9C`"
more: If you want to know more
disputes: Arguing over a joker? Settle it here
test:
  title: Now try it
  text: That is the whole game. Can you tell a legal meld from one that is not?
  go: Test yourself
yes: "Yes"
no: "No"
onto: onto
lesson: "Lesson: {title}"
ground: "Why we rule so: {ground}"
rulings_intro: Our source is silent on these points, so we decided them ourselves. Tables may well differ on those marked †; agree on them before you deal.
sheet:
  title: "{rules}: the rules"
  aim: Lay down the round’s contract, then empty your hand first. Cards that you are left with count against you.
  rulings: Decided by us, where the source is silent. † marks what tables may dispute.
  namesakes: Other games go by the same name. Agree on the rules before you deal.
compare:
  intro: In everything else the three are played alike.
  what: What differs
  rounds: Rounds
  last_contract: Last contract
  last_dealt: Cards dealt for it
  most_players: Most players
  swap: Replace a middle joker
  courts: "Points: J, Q, K"
  ace: "Points: ace"
  joker: "Points: joker"
  ours: In Chile the players choose these. The setting shown is our own.
namesakes:
  warning: Dealt nine cards?
  warning_link: See Argentina’s own Loba
  argentina: Argentina has a Loba of its own, played as Loba de Menos or Loba de Más. It has no contracts, and this site does not judge it.
  argentina_link: How to play Loba de Menos
  chile: "Many tables in Chile go much further: they deal 12 cards every time, play eight to twelve rounds, let king, ace, two run on, and often charge 30 for a joker. Ask before the first deal."

# Each must stand alone, and be true in every game that has the rule, whatever its other rules.
# One entry for each rule in engine/loba/rules/rulebook.py. builder/loba_site/model/figures.py gives the figures.
says:
  pack:
    cards: "Shuffle two ordinary packs and {jokers} jokers together, {pack} cards in all."
    players: "{fewest_players} to {most_players} can play, with no partners."
  deal:
    cards: "Choose the first dealer by lot, and deal {dealt} cards each. Leave the rest face down as the stock, and turn one card up to start the discard pile."
    order: The player on the dealer’s right starts, and deals the next round. Dealing and play go counter-clockwise.
  trio: "{trio} cards of the same rank. Any suits will do, even one suit twice."
  escalera: "{escalera} cards of the same suit, in order. The word is Spanish for “staircase”."
  ace: It comes before the two or after the king. One ace cannot do both.
  contracts: "A game has {rounds} rounds. Each round asks every player for the same melds. These are its contract."
  seventh-round: "The last round asks for {last_contract}, with {last_dealt} cards dealt. Whoever lays down goes out."
  escalera-real: "One whole suit, all {real} cards. In a game that asks for it, no more than {most_players} can play."
  turn:
    draw: You must draw the top card of the stock or of the discard pile.
    table: Then you may put cards on the table, if you can.
    discard: Last, you must discard one card, face up.
  laying-down: Put your whole contract on the table at once, without a card more or less. Nothing else goes on the table in that turn. You may wait for a later turn if you like.
  laying-off: "From the turn after you lay down, you may add as many cards as you like, or none, to anybody’s melds. A trio takes its own rank, and an escalera takes the next card at either end."
  no-new-melds: Your contract is all that you ever lay down. A further trio or escalera stays in your hand.
  longest-run: "Laying off can stretch an escalera from ace to ace, {longest_escalera} cards."
  joker-limit: "A joker can stand for any card. You may lay off as many jokers as you like. But when you lay down, each meld holds one at most."
  end-joker: Lay off the card that it stands for, and the joker moves one step outward, if there is a step left. Or add the next card beyond it, and it stays what it was.
  middle-joker: Once a joker has a card on each side, it cannot be replaced or moved.
  joker-side: An end joker never crosses to the opposite end of its escalera.
  joker-swap: Wherever a joker lies in an escalera, you may lay off the card that it stands for in its place. Then put the joker at whichever end of that escalera you like, if it has room.
  optional-swap: A middle joker may be swapped only if you agree to it beforehand. The card that a joker stands for then takes its place, and the joker goes to either end of that escalera.
  going-out: "The round ends as soon as one player has no cards. That player scores nothing, and the others add up the cards that they still hold. If the contract leaves you just your discard, you go out as you lay down."
  points: "A number card costs its number. Jack {jack}, queen {queen}, king {king}, ace {ace}, joker {joker}."
  carioca-points: "A number card costs its number. Jack, queen and king {king} each, ace {ace}, joker {joker}."
  house-points: "You may agree to count jack, queen, king and ace as {agreed_face} each, or to give the joker another value."
  winner: After the last round, whoever has the fewest points wins.
  escalera-sucia: "{real} cards in order, in any suits, with the ace at one end and one joker at most. Draw the last one and lay them all down, with no discard. That ends the round."
  escalera-color: "{real} cards in order, all red or all black, with the ace at one end. It takes no joker, unless you agree to allow one. Draw the last card and lay them all down, with no discard. That ends the round."
  empty-stock: "If someone wants a card from an empty stock, leave the top discard and shuffle the rest into a new one. Do so up to {reshuffles} times. The next time, the round stops with no draw, and every hand is scored."
  last-card: You go out by discarding it. You may not lay it off.
  chile-preset: Unless you agree otherwise, the escalera real is played and the joker swap is not.
  real-details: "Deal {real_dealt} cards. Draw the one that completes the suit and lay all {real} down. That one turn has no discard. The ace goes at either end. Jokers are barred, unless you agree to allow one."
  joker-as-ace: Nothing lies beyond an ace, so this joker cannot step outward, and the ace cannot take its place.
  joker-stays-put: A joker moves only when the card that it stands for takes its place.
  trio-joker: Nobody takes a joker out of its meld, and a trio’s joker is never replaced. A trio may grow to any size.
  shared-win: Players who tie for the lowest total all win.
  chile-end-jokers: Without the swap, an end joker moves only one step outward, and keeps its end.
  two-end-jokers: The outer one is an end joker. The inner one is fixed, like a middle joker.
  twin-melds: You may lay down two trios of the same rank, or two escaleras in one suit that meet or overlap. They remain two melds.
  free-discard: That includes a joker, and the card that you have just picked up.

# One for each of our rulings.
ground_of:
  empty-stock: Contract Rummy reshuffles in this way. The limit ends a round that no one is able to finish.
  last-card: A turn always closes with a discard, and any card can be discarded, so nobody loses by it.
  chile-preset: The source lets each table choose both, and the site needs somewhere to start.
  real-details: It is what Chilean rule sheets describe.
  joker-as-ace: No card lies beyond an ace, and a joker never leaves its meld.
  joker-stays-put: Wherever the source lets a joker move, a card replaces it.
  trio-joker: We follow Contract Rummy, the game’s close relative.
  shared-win: The source gives no way to break a tie.
  chile-end-jokers: For Chile, the source mentions middle jokers alone.
  two-end-jokers: The inner joker has a card on each side of it.
  twin-melds: The source does not forbid it, though some related games do.
  free-discard: The source forbids no discard.
