# The melds that picture the contracts. A round takes as many of each kind as it asks for, from the top,
# and the engine confirms the result.
trio: [7H 7S 7C, KD KC KS, 4S 4H 4D]
escalera: [3D 4D 5D 6D, 5C 6C 7C 8C, JH QH KH AH]
escalera_real: [AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS]
