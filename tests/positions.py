"""One question of every kind and form, with a right answer and a wrong one."""

from typing import NamedTuple

from loba.rules.rulebook import ALL_RULES


class Sample(NamedTuple):
    position: dict
    right: object
    wrong: object


def sample(kind, right, wrong, **fields):
    return Sample({"kind": kind, **fields}, right, wrong)


SAMPLES = {
    "meld": sample("meld", "wraps", "legal", cards="KS AS 2S 3S"),
    "meld_legal": sample("meld", "legal", "illegal", cards="JK JK 4D 5D 6D", stage="table"),
    "contract": sample("contract", "wrong_contract", "legal", round=3, melds=["7H 7S JK", "4D 5D 6D 7D"]),
    "find": sample(
        "find",
        ["7H 7S JK", "4D 5D 6D 7D"],
        ["7H 7S 7D", "4D 5D 6D 9D"],
        round=2,
        hand="7H 7S 7D 4D 5D 6D 9D JK KC QS 2H 10C",
    ),
    "layoff": sample("layoff", "3D 9D", "3D 8D", table=["9S 9H 9C", "JK 4D 5D 6D"], hand="3D 8D 9D KS"),
    "out": sample(
        "out",
        [{"card": "JK", "meld": 1, "result": "4D 5D 6D 7D JK"}, {"card": "9D", "meld": 1}],
        [{"card": "JK", "meld": 1, "result": "JK 4D 5D 6D 7D"}],
        table=["QS QH QC QD QD", "4D 5D 6D 7D"],
        hand="JK 9D KS",
    ),
    "points": sample("points", 59, 87, hand="AS KH 7D JK"),
    "points_choices": sample("points", 30, 27, rules="carioca", hand="AS KH", choices=[11, 27, 30]),
    "which": sample("which", ["carioca"], ["loba", "carioca"], meld="2H 3H JK 5H", card="4H"),
    "which_contract": sample(
        "which", ["carioca"], ["chile"], round=7, melds=["2H 3H 4H 5H", "4D 5D 6D 7D", "9S 10S JS QS"]
    ),
    "discard": sample("discard", "2C", "QS", round=2, hand="4D 5D 6D 9S 9H QS QH KC KD 7S 7C 2C", seen="3D"),
    "discard_table": sample(
        "discard",
        "KC",
        "3C",
        round=1,
        hand="5S 5H 5D 9S 9H KC 3C 8C 4D 6S 7C 10D",
        table=["8S 8H 8D", "2S 2H JK"],
    ),
    "draw": sample("draw", "take", "stock", round=2, hand="4D 5D 7D 9S 9H 9C QS KC 2H 3S JH", upcard="6D"),
    "fits": sample("fits", "illegal", "legal", meld="9S 10S JS JK", card="7S"),
    "complete": sample("complete", "8H", "8S", cards="5H 6H 7H", choices="8S 8H JK 9H"),
    "complete_table": sample("complete", "3D", "8D", meld="JK 4D 5D 6D", choices="8D 3D 3H"),
    "build": sample("build", "9S 9H 9S", "9S 9H 8H", hand="9S 8H 9H 2C 9S", goal="trio"),
    "move": sample(
        "move",
        "illegal",
        "legal",
        hand="7D KS 2C",
        table=["7H 7S JK", "2S 2H 2D"],
        down="now",
        do="lay_off",
        card="7D",
        meld=0,
    ),
    "fact": sample("fact", 108, 104, about="pack"),
    "fact_winner": sample("fact", "2+3", "2", about="winner", totals=[40, 12, 12]),
}


def cites_rightly(kind, blocks):
    """An explanation ends on its rule. A choice between legal moves breaks none, so it cites none."""
    if kind in ("discard", "draw"):
        return not any("rule" in block for block in blocks)
    return blocks[-1].get("rule") in ALL_RULES
