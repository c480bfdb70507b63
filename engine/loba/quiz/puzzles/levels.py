"""How hard a puzzle is, written and generated alike. `difficulty.level_of` measures it."""

EASY, MEDIUM, HARD, EXPERT = 1, 2, 3, 4
LEVELS = (EASY, MEDIUM, HARD, EXPERT)
