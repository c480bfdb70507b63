"""An explanation marks the cards that were asked about, and does not draw them again."""

from collections import Counter

import pytest

from loba.explain.blocks import flatten
from loba.quiz import present, read_question
from loba_site.model.languages import words_for
from tests.app_code import in_node
from tests.positions import SAMPLES

pytestmark = pytest.mark.runtime

TELL = "({ tellOutcome }, cases) => cases.map((given) => tellOutcome(...given, 'Hand'))"
# Their pictures are of outs, or of a better move.
PICTURE_OTHER_CARDS = ("discard", "draw", "out")


def cards_of(rows):
    return Counter(face["card"] for row in rows for face in row)


def test_every_card_lies_on_the_table_once_and_the_reason_comes_first():
    words, cases = words_for("en"), {}
    for name, sample in SAMPLES.items():
        asked = read_question(sample.position)
        data, outcome = present(asked, words), asked.grade(sample.wrong, words).as_json()
        ids = [choice["id"] for choice in data.get("choices", ())]
        cases[name] = (data, outcome, ids.index(sample.wrong) if sample.wrong in ids else None)
    told = dict(zip(cases, in_node("domain/telling", TELL, list(cases.values())), strict=True))
    for name, (data, *_) in cases.items():
        board = data.get("board", {"table": [], "hand": data.get("hand", [])})
        offered = [choice for choice in data.get("choices", ()) if "card" in choice]
        asked = [*(row["row"] for row in data["rows"]), *board["table"], board["hand"], offered]
        assert cards_of(row["row"] for row in told[name]["rows"]) == cards_of(asked), name
        assert flatten(told[name]["reason"]), name
        if data["position"]["kind"] not in (*PICTURE_OTHER_CARDS, "which"):
            assert not [block for block in told[name]["rest"] if "row" in block and "label" not in block], (
                name
            )

    def marks(name):
        return {
            face["card"]: face["mark"] for row in told[name]["rows"] for face in row["row"] if "mark" in face
        }

    assert flatten(told["meld"]["reason"]).startswith("The ace cannot be both high and low")
    assert marks("fits") == {"7S": "fault"}
    assert marks("complete") == {"8S": "fault", "8H": "right", "JK": "right"}
    assert marks("layoff") == {"8D": "fault", "9D": "new", "3D": "right"}
