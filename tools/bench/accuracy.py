"""The accuracy that the review gives to careless, easy and strong play."""

import json
from itertools import pairwise
from statistics import mean

from tools.accuracy import PLAYERS, accuracy_of
from tools.browser import PROJECT

from .gains import margin
from .harness import print_table

# Both were fixed before any result was seen.
_FIRST_SEED, _ROUNDS = 400_000, 1000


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
