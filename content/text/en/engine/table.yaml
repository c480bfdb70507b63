name: {you: You, wolf: Wolf, fox: Fox, bear: Bear, llama: Llama}
title: {game: "Round {n} of {last}", round: "Round {n}"}
prompt:
  wait: "{name} is playing…"
  draw: Your turn. Take a card from the stock or the discards.
  reshuffle: Your turn. The stock is empty, so drawing from it shuffles the discards.
  last_draw: Your turn. The stock is empty for the fourth time, so drawing from it ends the round.
  play: Choose one card to discard, or choose your contract and lay it down.
  laid: You are down! Now discard. You may lay off from your next turn.
  down: To lay off, choose a card and then a meld. End your turn with a discard.
  last_card: Discard your last card to go out.
  over: The round is over.
tip:
  go_down: You can go down!
  down_and_out: You can go down, and go out with it!
  go_out: You can go out!
  lay_off: "You can lay off {n} {n|card|cards}."
doubt:
  joker:
    lead: Throw away a joker?
    building: It can stand for any card that your contract lacks, and the next player may take it.
    down: It can be laid off on almost any meld, and the next player may take it.
  contract:
    lead: "Your contract needs {card}. Throw it away?"
    whole: "Your contract is complete. Without this card you would be {n} short."
    short: "You are {now} {now|card|cards} short now. Without this one you would be {n} short."
did:
  you:
    draw_stock: drew from the stock
    draw_discard: "took {cards}"
    lay_down: went down
    lay_off: "laid off {cards}"
    discard: "discarded {cards}"
  bot:
    draw_stock: drew from the stock
    draw_discard: "took {cards}"
    lay_down: went down
    lay_off: "laid off {cards}"
    discard: "discarded {cards}"
  # Where several opponents share the width of a phone.
  briefly:
    draw_stock: from stock
    draw_discard: "took {cards}"
    lay_down: went down
    lay_off: "added {cards}"
    discard: "threw {cards}"
turn:
  plain: "{name} {deeds}."
  reshuffled: "The discards were shuffled into a new stock. {name} {deeds}."
joker:
  which: Which end should the joker take?
  low: The low end
  high: The high end
no_undo:
  lead: There is nothing to take back.
  seen: You have seen the card from the stock, so that draw stands. Whatever you lay down or lay off after it can be taken back, until you discard.
  final: You can take back moves within your own turn. Once you have discarded, the turn stands.
end:
  round: "Round {n} is over"
  out: {you: You went out., bot: "{name} went out."}
  bonus: {you: "That takes {n} {n|point|points} off your score.", bot: "That takes {n} {n|point|points} off the score of {name}."}
  coming: "The next round asks for {wanted}."
  winner:
    you: You win!
    bot: "{names} wins"
    shared_you: "{names} share the win!"
    shared: "{names} share the win"
review:
  lost: The save does not hold every move of this round, so it cannot be reviewed.
  turn: "Your turn {n}"
  mistakes: Worth a second look
  taken: "{name} plays next, and has taken {cards}."
  clean: Well played
  choices: "{sound} of your {n} {n|choice|choices} had no mistake."
  helped: "{n} {n|move|moves} made with the coach or a tip {n|is|are} not counted."
  with_help:
    heading: Played with help
    text: Next round, try choosing each move before you ask. The review can then show how you play.
  no_turn:
    heading: Nothing to review
    text: The round ended before your first turn.
  go_on: Good so far. Now finish the turn.
step:
  dealt: The cards are dealt.
  drew: {you: "You drew {cards} from the stock.", bot: "{name} drew {cards} from the stock."}
trial:
  title: "Trial of round {n}"
  decision: "Review of round {n}"
  over: The trial is over
  left: "You are left with {n} {n|point|points}."
  real: {out: In the real round you went out., left: "In the real round you were left with {n} {n|point|points}."}
  unscored: A trial changes no score.
  back: Back to the review
