wait: I will have a move for you when your turn comes.
ready:
  now: Your contract is complete. You can lay it down now.
  after_draw: Your contract is complete. You can lay it down once you have drawn.
short: "You are {n} {n|card|cards} short of the contract."
outs: "You would get nearer with {cards}."
any: "any {rank}"
start: {whole: "{kind}: ready", short: "{kind}: {n} more"}
on_offer: "One of those, {card}, is on top of the discards."
down:
  last_card: One card left. Discard it and you go out.
  can_go_out: You can go out this turn.
  left: "You are down, with {n} {n|card|cards} to get rid of."
  none: None of your cards fits a meld yet.
  now: "You can lay off {cards} now."
  later: "After your next draw, you can lay off {cards}."
  welcome: "The table would take {cards}."
would:
  stock: I would draw from the stock.
  take: "I would take {card}."
  lay_down: I would lay down.
  lay_off: "I would lay off {card} here."
  discard: "I would discard {card}."
why:
  brings_contract_nearer: It helps your contract, and a sure card is better than a blind draw.
  can_be_laid_off: It lets you lay off more this turn, so your hand gets smaller.
  discard_is_no_help: "{card} does not bring you any nearer, and an unseen card might."
  standstill: Nobody has touched the stock for a long time. The round needs a fresh card.
  contract_is_ready: Your contract is complete. Cards on the table cost you nothing, and only a player who is down can go out.
  fewer_cards_to_count: Each card that you lay off is one fewer to count if somebody else goes out.
  goes_out: It is your last card, so you go out with nothing left to count.
  least_use_to_contract: "Your contract does not need it, and of your spare cards it is the one least worth keeping. Left in your hand, it would cost {points} points."
  not_for_the_suit: "Your best chance of an escalera real is in {suit}, and this card adds nothing to it."
  not_for_the_colour: "Your best chance of an escalera de color is in {colour}, and this card adds nothing to it."
  one_too_many: This escalera takes each rank once, and you already have this rank.
  one_joker_only: This escalera takes one joker at most, and you have another.
  no_joker: This escalera takes no joker, so the joker would only cost you points.
  helps_a_long_shot: "{card} helps only an escalera that will be hard to finish. Your best chance lies with other cards."
  helps_the_best_chance: You hold as many cards of another escalera, or more, but this card helps the one that you are most likely to finish.
  costly_and_stuck: "It fits no meld on the table, and it would cost {points} points if somebody else went out."
  last_to_be_laid_off: It would fit a meld later, but you must discard something, and this is the one that you can best spare.
then:
  lacking: "You would then be {n} {n|card|cards} short."
  ready: With it, you can lay down this turn.
# The parts of the reason for a discard.
spare:
  alone:
    trio: "It is your only {rank}, so it starts no trio."
    escalera: No card of its suit is near it, so it starts no escalera.
    both: "It is your only {rank}, and no card of its suit is near it."
  twin: You have two of this card, and your contract needs only one.
  surplus: "{cards} is a whole meld without it."
  weaker: "It goes with {cards}, but you come just as near with {best}."
price:
  dearest: "It costs {n} points, and no spare card costs more."
  urgent: "Somebody is down, so its {n} points may soon count against you."
left:
  outs: "That leaves you {n} short, and {live} unseen {live|card|cards} would help: {cards}."
  none: "That leaves you {n} short, and every card that would help has been seen. Look for a new start."
next:
  safe: "{name} plays next and is down, but no meld takes it now."
  fits: "{name} plays next and could lay it off. That is the price of this discard."
  passed: "{name} plays next, and has already let {cards} go by."
  has_the_rank: "{name} plays next and has already taken {cards}. One card of that rank is enough for this escalera."
  risk: "{name} plays next and took {cards}, so they may want this card. That is a risk worth taking."
  unlike: "{name} plays next and took {cards}. This card does not go with that."
  unknown: "{name} plays next, and has shown no sign of wanting it."
