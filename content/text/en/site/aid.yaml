# aid/. Under `says`, each sentence is named after a rule, and is shown at the tables where that rule is in force.
title: Player aid
intro: The steps of a turn, the melds, the contracts, the jokers and the points, to keep open while you play.
offer: Keep this table’s rules on your phone?
offer_instead: "Keep these rules in place of yours ({name})?"
keep: Keep them
kept: These are now your table’s rules.
dealt: "{n} cards each"
print: Print four
to_jokers: Joker questions
part: {turn: Your turn, melds: The two melds, contracts: Contracts, jokers: Jokers, points: Points against you}
says:
  turn:
    turn: Take the top card of the stock or the discards.
    laying-down: Lay down the whole contract, if you can. In later turns, add to anyone’s melds.
    last-card: Discard one card, even if it is your last.
    lay-off-last: Discard one card. Your last may go on a meld instead.
  trio:
    trio: "Trio: {trio} of one rank, in any suits."
  escalera:
    escalera: "Escalera: {escalera} of one suit, in order."
    ace: The ace is low or high, never both.
    wrap: It may run through the ace.
  jokers:
    joker-limit: A joker is any card. One in each meld when you lay down, and any number later.
    end-joker: At an escalera’s end, put in its card and it steps outward.
    middle-joker: In the middle, it is stuck.
    joker-swap: In an escalera, put in its card and it goes to either end.
    jokers-apart: Never two side by side in an escalera.
    escalera-real: "The escalera real takes {real_jokers|one joker|no joker}."
    escalera-color: "The escalera de color takes {real_jokers|one joker|no joker}."
    trio-joker: A joker never leaves its meld.
  points:
    going-out: A number card costs its number. The first empty hand ends the round.
    out-bonus: "Going out scores minus {bonus}."
    winner: The lowest total wins.
