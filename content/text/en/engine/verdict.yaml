also: "There is another fault too. {reason}"
meld:
  legal:
    trio: A legal trio.
    escalera: A legal escalera.
    escalera_real: A legal escalera real.
    escalera_color: A legal escalera de color.
    escalera_sucia: A legal escalera sucia.
  illegal:
    opening: These cards are not a legal meld.
    table: These cards cannot lie on the table as a meld.
  because:
    trio: "Three cards of one rank, the {rank}. Their suits do not matter."
    trio_grown: "All {n} cards count as the {rank}. A trio on the table may keep growing."
    escalera: "Four {suit} in order, with no hole."
    escalera_grown: "{n} {suit} in order, with no hole. An escalera on the table may grow at both ends."
    escalera_real: "All {n} {suit}, in order."
    escalera_color: "All {n} ranks in order, and every card is {colour}."
    escalera_sucia: "All {n} ranks in order. Their suits do not matter."
  other_reading: It can also lie like this
  choose_reading:
    joker: You choose the joker’s end as you lay the meld down.
    ace: You choose the ace’s end as you lay the meld down.
joker:
  rank: "The {n|joker stands|jokers stand} for the {rank}."
  card: "The {n|joker stands|jokers stand} for {cards}."
contract:
  legal: "A legal contract: round {round} asks for {wanted}."
  illegal: "This is not a legal contract for round {round}."
layoff:
  legal: "{card} can be laid off here."
  illegal: "{card} cannot be laid off here."
  or: Or, if you prefer
  how:
    join: It has the trio’s rank, and any suit will do.
    low_end: It is one step below the low end.
    high_end: It is one step above the high end.
    joker_join: A joker can always join a trio on the table.
    joker_low_end: "At the low end, the joker stands for {stands_for}."
    joker_high_end: "At the high end, the joker stands for {stands_for}."
    tuck: "It takes the end joker’s place. The joker moves one step outward and now stands for {stands_for}."
    swap_low: "It takes the joker’s place. The joker goes to the low end and now stands for {stands_for}."
    swap_high: "It takes the joker’s place. The joker goes to the high end and now stands for {stands_for}."
score:
  by_rank: "Card by card: {cards}."
  points_of: "{card} ({n})"
  total: "This hand costs {n} {n|point|points}."
  lower: "Points count against you: the lowest total wins."
reason:
  too_few_cards:
    any: A trio needs three cards, and an escalera needs four.
    trio: "A trio needs {need} cards of one rank, and there are only {have} here."
    escalera: "An escalera needs {need} cards, and there are only {have} here."
    long: "The {kind} needs {need} cards, one of each rank, and there are only {have} here."
  too_many_cards:
    trio: "A trio goes down with exactly {limit} cards, not {have}. Keep the rest for a later turn."
    escalera: "An escalera goes down with exactly {limit} cards, not {have}. Keep the rest for a later turn."
    long: "The {kind} is exactly {limit} cards, not {have}."
    table_wrap: "An escalera that may run through the ace stops at {limit} cards, one of each rank. There are {have} here."
    table_escalera: "An escalera stops at {limit} cards, with an ace at each end. There are {have} here."
  mixed_ranks:
    odd: "Every card of a trio has the same rank. Here that is the {rank}, so {cards} {n|does|do} not belong."
    all: "Every card of a trio has the same rank, and {cards} differ in rank."
  mixed_suits:
    odd: "An escalera keeps to one suit. Here that is {suit}, so {cards} {n|does|do} not belong."
    all: "An escalera keeps to one suit, and {cards} differ in suit. The same colour is not enough."
  gap:
    plain: "An escalera has no holes, and {missing} {missing_count|is|are} missing from this one."
    joker: "{missing} are missing from this escalera, and a joker fills only one hole."
    wide: "An escalera has no holes, and {cards} {n|is|are} too far from the rest."
  repeated_rank:
    plain: "Each card of an escalera is one step above the last, so no rank comes twice: {cards}."
    long: "The {kind} takes each rank once. {cards} {n|repeats a rank|repeat ranks} that you already have, and there is no {absent}."
    long_whole: "The {kind} takes each rank once, and {cards} {n|repeats a rank|repeat ranks} that you already have."
  wraps:
    plain: "The ace cannot be both high and low. It follows the king or it comes before the two, so {cards} cannot link up."
    joker: "The ace cannot be both high and low, and a joker does not change that. No escalera runs on from the king, through the ace, to the two."
    high: "The ace here is high, and it cannot be low as well. Nothing follows it, so {card} has no place."
    low: "The ace here is low, and it cannot be high as well. Nothing comes before it, so {card} has no place."
  too_many_jokers:
    trio: "A trio goes down with one joker at most, and this has {n}."
    escalera: "An escalera goes down with one joker at most, and this has {n}."
    long: "The {kind} takes one joker at most, and this has {n}."
    no_joker: "The {kind} takes no joker, unless the players have agreed to allow one."
    table_trio: "A trio goes down with one joker at most, so it always holds two cards that are not jokers. This does not."
    table_escalera: "An escalera starts as four cards in a row with one joker at most. No four cards here could have been that start."
  too_many_copies:
    card: "The two packs hold only {limit} of {card}, and this needs {count}."
    joker: "The game has only {limit} jokers, and this needs {count}."
  wrong_contract:
    short: "Round {round} asks for {wanted}, all in one turn. Still missing: {missing}."
    extra: "Round {round} asks for {wanted}, and nothing more. No other meld may go down with them."
    both: "Round {round} asks for {wanted}, and no other kind of meld will do. Still missing: {missing}."
  wrong_rank: "A trio takes only its own rank, the {rank}, or a joker."
  wrong_suit: "This escalera is in {suit}, and it takes no other suit."
  does_not_connect:
    far: "An escalera grows only at its ends, one step at a time. Right now it takes {fits}."
    twin: "This escalera already has its {card}. Right now it takes {fits}."
  joker_fixed: "The joker stands for {card}, but it has cards on both sides. Under these rules that fixes it in place."
  joker_cannot_change_ends: "{card} would need the joker to cross over and be {missing}. But it stands for {stands_for}, and cannot simply move to the other end."
  joker_has_no_room: "The joker already stands for the ace. {card} would push it one step outward, and there is nothing beyond an ace."
  escalera_full:
    plain: "This escalera is full: {limit} cards, from ace to ace."
    wrap: "This escalera is full: {limit} cards, one of each rank."
  mixed_colours:
    odd: "An escalera de color is all red or all black. This one is {colour}, so {cards} {n|does|do} not belong."
    all: "An escalera de color is all red or all black, and {cards} differ in colour."
