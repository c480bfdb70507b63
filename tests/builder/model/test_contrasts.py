"""Our side of a guide's table of disagreements is the engine's."""

import pytest

from loba_site.model.rule_positions import read_contrast
from loba_site.source.problems import Problems
from loba_site.source.records import read_yaml


@pytest.mark.parametrize(
    ("position", "legal", "cause"),
    [
        ("{kind: meld, cards: 4S 4S 4H, answer: legal}", True, None),
        ("{kind: meld, cards: 5H 6H 7H, answer: too_few_cards}", False, None),
        ("{kind: meld, cards: 5H 6H 7H, answer: legal}", None, "the engine refuses this answer"),
        ("{kind: points, hand: 5H, answer: 5}", None, "must be one of: meld, fits"),
    ],
)
def test_a_contrast_is_a_meld_or_a_lay_off_whose_answer_the_engine_gives(tmp_path, position, legal, cause):
    (file := tmp_path / "contrast.yaml").write_text(position, "utf-8")
    problems = Problems()
    contrast = read_contrast(read_yaml(file, problems), problems)
    assert (contrast and contrast.legal) is legal
    assert [cause in str(problem) for problem in problems.found] == ([True] if cause else [])
