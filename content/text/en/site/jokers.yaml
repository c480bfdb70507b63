# The questions of content/rules.yaml. {card} is the card in question.
title: Joker questions
intro: Find the picture that looks like your table, and read the answer under it.
differs: "The games differ here:"
house: "Some tables differ, by this house rule: “{option}”."
in_words: The joker rules in words
jump: Kinds of joker question
why: Why?
result: to leave
elsewhere: This does not come up in the game that this page is showing.
group:
  taking: Replacing or taking one
  ends: At an end
  contract: Laying down
  in-hand: Adding or discarding
ask:
  replace: "Can {card} replace a joker in the middle?"
  take-from-escalera: "Can I put in {card} and take the joker away?"
  take-from-trio: "Can I trade {card} for the joker in a trio?"
  tuck: "Can {card} take an end joker’s place and push it outward?"
  beyond: "Can {card} go on beyond the joker?"
  other-end: "Can I put in {card} and send the joker to the other end?"
  slide: "Can I move the joker across so that {card} fits?"
  ace: "Can {card} replace a joker that stands for the ace?"
  inner: "Can {card} replace the inner of two jokers?"
  two-in-a-meld: Can I lay down a meld with two jokers?
  one-in-each: Can each meld of my contract have a joker?
  round-the-corner: Can a joker join the king to the two?
  in-the-real: Can I lay down an escalera real with a joker in it?
  second: Can I lay off a joker on a meld that has one?
  discard: Can I discard a joker?
  pick-up: Can I take a joker from the top of the discard pile?
marks: “Our ruling” means that the source is silent and we decided. † means that tables may well dispute it.
