name: "{rank} of {suit}"
joker: joker
rank: {A: ace, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, J: jack, Q: queen, K: king}
suit: {S: spades, H: hearts, D: diamonds, C: clubs}
rules: {loba: Loba, carioca: Carioca, chile: Chilean Carioca}
kind: {trio: Trio, escalera: Escalera, escalera_real: Escalera real}
melds:
  trio: {1: a trio, 2: two trios, 3: three trios}
  escalera: {1: an escalera, 2: two escaleras, 3: three escaleras}
  escalera_real: {1: the escalera real}
stands_for: "joker, standing for the {card}"
mark: {fault: at fault, new: just added}
ruling: This rests on our own ruling, where the source is silent.
