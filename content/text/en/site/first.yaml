title: Your first round
about: Play a round of Loba in three minutes. Each move is pointed out, and nothing can go wrong.
needs_script: The guided round needs JavaScript.
read_instead: Read through a round instead
goal: "Be the first with an empty hand. Follow the arrow, and collect two trios:"
going_down: With two trios you can “go down”, which means laying them on the table.
turn: "Turn {n} of {total}"
again: Start again
restart: {question: Start this round again?, detail: You go back to the first move., "no": Carry on}

# `say` points at the move. `why` answers another move that the rules allow.
step:
  take-seven:
    say: "A trio is three of one rank. Tap `7C` to make one with your two sevens."
    why: "A card from the stock is a gamble, while `7C` is sure to finish a trio. Take it from the discards."
  throw-king:
    say: "Every turn ends with a discard. `KC` matches nothing, so tap it."
    why: "Keep the cards that match. Of the rest, `KC` would cost you most if the round ended, so throw it first."
  draw-joker:
    say: "Wolf’s `KD` is no use to you. Tap the stock for a new card."
    why: "You hold no king now, so `KD` brings you no nearer to a trio. Try the stock."
  lay-down:
    say: "A joker stands for any card, so `QS QD JK` is a trio too! Tap all six cards."
    why: "You hold both trios, and only laying them down lets you empty your hand. Do that first."
  throw-jack:
    say: "You are down! End your turn by discarding `JD`."
    why: "Cards left in your hand count against you, and `JD` costs the most."
  draw-seven:
    say: Five cards to go. Draw from the stock.
    why: "`3S` fits no meld on the table, so you would be stuck with it. Try the stock."
  add-seven:
    say: "Each trio on the table is a meld, and now you may add to it. Tap `7D`."
    why: "A discard ends your turn, and `7D` fits your sevens. Add it first, and you hold one card fewer."
  throw-ten:
    say: "Nothing else fits. Discard your costliest card, `10S`."
    why: "None of your cards fits yet, so throw the one that costs most: `10S`."
  take-queen:
    say: "Wolf is down too, and threw `QH`. It fits your queens, so take it."
    why: "A card from the stock may fit nowhere, while `QH` is sure to fit. Take it from the discards."
  add-queen:
    say: "Adding a card is called laying off. Tap `QH`, or drag it to your queens."
    why: "A discard ends your turn, and three of your cards fit the table. Start with `QH`."
  add-four:
    say: "You may lay off on Wolf’s melds too. Tap `4C`."
    why: "A discard ends your turn, and two of your cards still fit. `4C` goes with Wolf’s fours."
  add-nine:
    say: "Lay off as many cards as fit. `9H` is next."
    why: "A discard ends your turn, and `9H` still fits Wolf’s nines."
  throw-six:
    say: "Discard `6D`, and only one card is left."
    why: "Neither card fits, so keep the cheaper one. Throw `6D`."
  draw-nine:
    say: Even with one card, a turn starts with a draw. Tap the stock.
    why: "`AS` fits no meld on the table. Only a card that fits lets you finish, so try the stock."
  add-last-nine:
    say: "What luck! Lay off `9S` on the nines."
    why: "You would still hold a card. Lay off `9S` first, and you can finish in this turn."
  go-out:
    say: "Discard your last card, `2D`, to go out and win the round!"
    why: "Only `2D` is left. Discard it."

# What is said once cards are chosen.
then:
  draw: A turn starts with a draw. First tap the pile under the arrow.
  discard: Now tap “Discard”.
  lay_off: Now tap the meld under the arrow.
  lay_down: Now tap “Lay down”.
  other: "Not {card}."
  stray: "{card} is in neither trio. Tap it again to put it back."
  mixed: The right cards, but in the wrong melds. Tap “Cancel” and choose them again.

allowed: Allowed, but you can do better.
fits: That card fits too.
soon: "We will come to it in a moment. First lay off {card}."
not_these: These are not the melds to lay down.
these: "Choose exactly these cards, and group them like this:"

end:
  heading: You won your first round!
  points: Your hand is empty, so you score nothing. Wolf pays for every card that she still holds.
  game: "A whole game has {n} rounds, and the lowest total wins."
  real: Play a real round
  against: against an easy bot
  lessons: Go to the lessons
