# teach/. Under `says`, each sentence is named after a rule, and is shown at the tables where that rule is in force.
title: Teach your friends in five minutes
intro: A script for the host, with what to say and which cards to lay out, and then a first round with open hands.
needs_script: This page needs JavaScript to follow your table’s rules.
place: "Step {n} of {of}"
steps: Steps
say: Say
lay_out: Lay out
back: Back
next: Next
to_pad: Keep score
open_aid: Open it here
copy: Copy the link
step:
  aim: Teach your friends
  trio: The first meld, a trio
  escalera: The second meld, an escalera
  ace: The ace
  contracts: Each round has a contract
  turn: A turn
  down: Laying down and laying off
  jokers: Jokers
  table-jokers: A joker on the table
  points: Going out, and points
  open: Play a round with open hands
  agree: Anything to agree on?
  share: Give everyone the player aid
says:
  aim:
    going-out: In each round you collect melds, put them on the table, and try to empty your hand first.
    winner: "Cards left over count against you. After {rounds} {rounds|round|rounds}, the lowest total wins."
  trio:
    trio: "A meld is a group of cards that belong together. A trio is {trio} cards of one rank. The suits do not matter, and may repeat."
  escalera:
    escalera: "An escalera is {escalera} cards of one suit, in order. One card of another suit spoils it."
  ace:
    ace: The ace goes before the two or after the king. An escalera cannot run through it.
    wrap: The ace goes before the two or after the king. At our table an escalera may also run straight through it.
  contracts:
    laying-down: "In each round we all need the same melds. That is the contract. We start with {first}."
  turn:
    turn:
      draw: First take one card, from the top of the stock or of the discard pile.
      play: Then put cards on the table, if you can and want to.
      discard: Last, discard one card, face up. Play passes to the right.
  down:
    laying-down: When you hold the whole contract, lay it down in one go, with no extra card.
    laying-off: From your next turn on, you may add cards to anyone’s melds.
    no-new-melds: You never start another meld.
  jokers:
    joker-limit: A joker can be any card. When you lay down, each meld may have only one. Later you may add as many as you like.
    escalera-real: "The escalera real takes {real_jokers|one joker|no joker}."
    escalera-color: "The escalera de color takes {real_jokers|one joker|no joker}."
    jokers-apart: Two jokers never lie side by side in an escalera.
  table-jokers:
    end-joker: If a joker is at the end of an escalera, you may put in the card that it stands for. The joker moves one step outward.
    middle-joker: A joker in the middle is stuck there.
    joker-swap: If you hold the card that a joker in an escalera stands for, you may put it in its place. The joker goes to either end.
    trio-joker: Nobody takes a joker back into their hand.
  points:
    last-card: You go out by discarding your last card.
    lay-off-last: You go out by discarding your last card, or by adding it to a meld.
    going-out: That ends the round, and the others count what they still hold. A number card costs its number.
    out-bonus: "Whoever goes out takes {bonus} off their total."
  open:
    deal: "This round is for practice, so we all show our cards and nobody scores. We need {first}."
  agree:
    pack: Has anybody played before, by other rules?
do:
  aim:
    kit: "From two packs and {jokers} jokers, take out these cards to show:"
  turn:
    piles: Put the rest of the cards face down. That is the stock.
    upcard: Turn one card up beside it. That starts the discard pile.
    show: Take a card and discard one, so that everyone sees a turn.
  open:
    deal: "Shuffle all the cards. Deal {dealt} each, face up, and turn one up beside the stock."
    sort: Help everyone to put the cards that belong together side by side.
    aloud: Take the first turn yourself, and say each step aloud. Then ask each player what they still need.
    stop: Stop when someone goes out, and count one hand together.
  agree:
    plain: If nobody has an opinion, play as you have just taught. Plain Loba is always a good answer.
    other: If somebody has, change the rules here, and the next step’s code will carry them.
  share:
    scan: Friends scan this with their phone’s camera, and keep it open during the game.
