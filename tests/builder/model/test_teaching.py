"""What a host is told to lay out and to say is true at any table."""

from random import Random

import pytest

from loba.quiz import read_question
from loba.rules.rule_sets import variant_for
from loba.rules.rulebook import ALL_RULES, DEAL_TWELVE, ESCALERA_SUCIA, HOUSE_ROUNDS
from loba_site.model.teaching import kit, load_teaching
from loba_site.source.files import CONTENT
from loba_site.source.problems import BuildError, Problems
from loba_site.source.records import read_yaml
from tools.variants import any_request


def test_each_picture_holds_under_any_mix_of_options_that_shows_it(published):
    random, judged = Random(3), 0
    written = read_yaml(CONTENT / "teach.yaml", Problems())
    for choice in (any_request(random) for _ in range(150)):
        in_force = variant_for(choice["rules"], choice["options"]).in_force
        for step, positions in written.items():
            for position, picture in zip(positions, published.teaching[step], strict=True):
                if "legal" in picture and picture["rule"] in in_force:
                    fields = {key: value for key, value in position.items() if key not in ("rule", "answer")}
                    assert read_question(fields | choice).legal == picture["legal"], (position, choice)
                    judged += 1
    assert judged > 1000


def test_the_kit_is_small_and_has_both_jokers(published):
    cards = kit(published.teaching).split()
    assert (len(cards), cards.count("JK")) == (15, 2)


@pytest.mark.parametrize("page", ["teach", "aid"])
def test_every_house_rule_is_told(published, page):
    told = {key.split(".")[3] for key in published.languages["en"].starting(f"{page}.says.")}
    in_the_list_of_rounds = {DEAL_TWELVE, HOUSE_ROUNDS, ESCALERA_SUCIA}
    assert {rule for rule in ALL_RULES if rule.origin == "house"} - told == in_the_list_of_rounds


def test_a_picture_that_fails_at_some_table_stops_the_build(tmp_path):
    (tmp_path / "teach.yaml").write_text(
        "ace:\n  - {rule: escalera, kind: meld, cards: QS KS AS 2S, answer: wraps}\n"
    )
    load_teaching(tmp_path, problems := Problems())
    with pytest.raises(BuildError, match=r"teach\.yaml:2"):
        problems.stop_if_any()
