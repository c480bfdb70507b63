"""The accuracy that the review gives to careless, easy and strong play."""

import json
from itertools import pairwise
from random import Random
from statistics import mean

from loba.bots.matches import play_round
from loba.game import Round, deal
from loba.game.replay import move_of, replay
from loba.practice.review import assess
from loba.rules.rule_sets import LOBA
from tools.browser import PROJECT
from tools.careless import careless_round

from .gains import margin
from .harness import print_table

# All were fixed before any result was seen.
PLAYERS = ("careless", "easy", "strong")
_FIRST_SEED, _ROUNDS, _TABLES = 400_000, 1000, (2, 3, 4)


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


def main() -> None:
    rows = {}
    for player in PLAYERS:
        found = (accuracy_of(player, seed) for seed in range(_FIRST_SEED, _FIRST_SEED + _ROUNDS))
        shares = [share for share in found if share is not None]
        rows[player] = {"accuracy": round(mean(shares), 1), "margin": margin(shares), "rounds": len(shares)}
    (PROJECT / "content/measured/accuracy.json").write_text(json.dumps(rows, indent=2) + "\n", "utf-8")
    print_table(
        "Accuracy",
        ["Play", "Rounds", "Mean accuracy (95% interval)"],
        [[player, row["rounds"], f"{row['accuracy']}% ± {row['margin']}"] for player, row in rows.items()],
    )
    apart = all(
        low["accuracy"] + low["margin"] < high["accuracy"] - high["margin"]
        for low, high in pairwise(rows.values())
    )
    print(f"\nIn that order, with no intervals overlapping: {'yes' if apart else '**no**'}")
