"""Which tables get a written puzzle without asking for it."""

import pytest

from loba.quiz import read_question
from loba.quiz.puzzles.other_rules import tables_suited


@pytest.mark.parametrize(
    ("position", "suited"),
    [
        ({"kind": "meld", "cards": "KS AS 2S 3S"}, "loba carioca chile"),
        ({"kind": "meld", "cards": "KS AS 2S 3S", "rules": "chile"}, "chile"),
        ({"kind": "meld", "cards": "KS AS 2S 3S", "options": {"wrap": True}}, ""),
        ({"kind": "points", "hand": "JK 5D"}, "loba"),
        ({"kind": "layoff", "table": ["9S 9H 9C", "4D JK 6D 7D"], "hand": "5D KS"}, "loba chile"),
        ({"kind": "which", "meld": "2H 3H JK 5H", "card": "4H"}, ""),
    ],
)
def test_a_puzzle_suits_the_tables_where_its_answer_holds(position, suited):
    assert tables_suited(read_question(position)) == suited.split()
