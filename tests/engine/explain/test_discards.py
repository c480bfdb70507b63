"""The table of discards, against the public requests."""

import random

from loba import judge
from loba.api.checker import check
from loba.explain.blocks import flatten
from loba.formats.fields import Fields
from loba.rules.cards import PACK, spell


def test_each_row_agrees_with_the_requests_and_the_lead_names_the_best(words):
    chance = random.Random(1)
    for _ in range(15):
        dealt, round = chance.sample(PACK, 40), chance.randint(1, 6)
        hand, seen = spell(dealt[:12]), spell(dealt[12:])
        answer = check(Fields({"ask": "discards", "cards": hand, "seen": seen, "round": round}), words)
        rows = answer["discards"]
        public = judge({"ask": "discards", "hand": hand, "seen": seen, "round": round})["discards"]
        assert [{key: row[key] for key in ("card", "missing", "live")} for row in rows] == public
        for row in rows:
            assert row["live"] == sum(out["copies"] for out in row["outs"])
            assert all(out["copies"] > 0 for out in row["outs"])
            assert row["points"] == judge({"ask": "score", "hand": row["card"]})["points"]
        if rows[0]["missing"]:
            named = [part["cards"] for part in answer["blocks"][0]["say"] if not isinstance(part, str)]
            assert named == [row["card"] for row in rows if row["best"]]


def test_a_whole_long_escalera_is_told_to_go_down_and_not_to_discard(words):
    question = {"ask": "discards", "cards": "A to K of hearts", "round": 7, "rules": "chile"}
    said = [flatten(block["say"]) for block in check(Fields(question), words)["blocks"] if "say" in block]
    assert said == [words.plain("solution.ready", round=7, wanted=words.text("cards.melds.escalera_real.1"))]
