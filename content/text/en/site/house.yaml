# house-rules/. Each option's question is in content/house-rules/.
title: Your table’s rules
intro: Tell us once how your friends play, and the whole site follows. If nobody has an opinion, plain Loba is the answer.
needs_script: Setting your table’s rules needs JavaScript. The rules page tells every house rule without it.
start:
  title: Which game is closest to yours?
  loba: "The Central American game: {rounds} rounds, and a joker in the middle stays put."
  carioca: "The Argentine game: {rounds} rounds, and any joker in an escalera may be swapped."
  chile: "Carioca with no joker swap, and a whole suit to collect in round {rounds}."
  long: "As many Chilean families play: {rounds} rounds, {dealt} cards each, and escaleras that run through the ace."
changed: with your changes
add: Add a round
questions: How does your table play?
unsure: If nobody has an opinion, leave the answers as they are.
guide: And if something goes wrong?
share:
  title: Share them
  jump: Share
  scan: Friends scan this to get a short player aid with these rules.
  print: Print
  copy: Copy the link
  on_paper: Scan this to have these rules on your phone.
use:
  title: Play by them
  teach: Teach your friends
  score: Keep score
  check: Check a meld
  play: Practise
  rules: Read all the rules
offer:
  title: Someone has shared their table’s rules
  question: Do you want to play by them?
  take: Use these rules
  keep: Keep mine
  theirs: "Shared:"
  mine: "Yours now:"
sheet:
  rounds: The rounds
  answers: What the table has agreed

say:
  yes: "Yes"
  no: "No"
  stays: "For now it stays {n}."
  other: Or type a number
  up: "Move round {n} earlier: {name}"
  down: "Move round {n} later: {name}"
  remove: "Remove round {n}: {name}"
  moved: "It is now round {n}."
  removed: "Round {n} is removed."
  added: "Round {n} is added."
  most: "A game has {n} rounds at most."
  fewest: A game needs at least one round.
  saved: Saved on this device
  unsaved: Not saved. See why at the top.
  usual: You are playing plain Loba
  differs: Differs from yours
  bad_link: So this link’s rules cannot be read, and yours are unchanged.
  restart: "Start again from {name}?"
  lost: "These rules will be replaced: {rules}"
  restart_yes: Start again
  restart_no: Keep my rules
