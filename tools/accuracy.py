"""One round's accuracy for each kind of player, which the benchmark and a test both measure."""

from random import Random

from loba.bots.matches import play_round
from loba.game import Round, deal
from loba.game.replay import move_of, replay
from loba.practice.review import assess
from loba.rules.rule_sets import LOBA
from tools.careless import careless_round

PLAYERS = ("careless", "easy", "strong")
_TABLES = (2, 3, 4)


def accuracy_of(player: str, seed: int) -> float | None:
    """In one round of Loba, from seat 0, against strong bots. Each kind of player gets the same deal."""
    random = Random(seed)
    seats = random.choice(_TABLES)
    dealt = deal(LOBA, random.choice(LOBA.round_numbers), seats, random.randrange(seats), seed)
    return assess(_played(dealt, player, random), 0).accuracy


def _played(dealt: Round, player: str, random: Random) -> list[Round]:
    if player == "careless":
        return careless_round(dealt, random, [0])
    ended = play_round(dealt, [player, *["strong"] * (dealt.players - 1)])
    return replay(dealt, map(move_of, ended.history))
