name: "{rank} of {suit}"
joker: joker
rank: {A: ace, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, J: jack, Q: queen, K: king}
suit: {S: spades, H: hearts, D: diamonds, C: clubs}
rules: {loba: Loba, carioca: Carioca, chile: Chilean Carioca}
colour: {red: red, black: black}
kind: {trio: Trio, escalera: Escalera, escalera_real: Escalera real, escalera_color: Escalera de color, escalera_sucia: Escalera sucia}
long: {escalera_real: escalera real, escalera_color: escalera de color, escalera_sucia: escalera sucia}
melds:
  trio: {1: a trio, 2: two trios, 3: three trios, 4: four trios}
  escalera: {1: an escalera, 2: two escaleras, 3: three escaleras}
  # Tables disagree on these names, so each comes with its meaning.
  escalera_real: {1: "the escalera real (every rank, one suit)"}
  escalera_color: {1: "the escalera de color (every rank, one colour)"}
  escalera_sucia: {1: "the escalera sucia (every rank, any suits)"}
stands_for: "joker, standing for the {card}"
mark: {fault: at fault, new: just added, right: a right choice}
ruling: This rests on our own ruling, where the source is silent.
