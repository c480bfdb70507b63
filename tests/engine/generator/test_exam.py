"""The ten questions of "Test yourself", and the stages after them."""

import pytest

from loba.generator.exam import STAGES, deal_stage
from loba.rules.rule_sets import LOBA, LONG_CHILEAN, PRESETS, variant_for

TABLES = {
    **PRESETS,
    "long": LONG_CHILEAN,
    "trios only": variant_for("loba", {"rounds": ["TT"]}),
    "swap": variant_for("loba", {"swap_middle_joker": True, "wrap": True}),
}


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_ten_sound_questions_at_the_table_and_about_half_of_them_legal(table):
    deals = [[one.question for one in deal_stage(str(seed), 0, table)] for seed in range(3)]
    for questions in deals:
        assert len({str(one.position) for one in questions}) == 10
        assert 4 <= sum(one.legal for one in questions) <= 6
        assert all(one.variant == table and one.is_sound for one in questions)
        assert all(one.answers() == ["legal", "illegal"] for one in questions)
    assert len({str(one.position) for questions in deals for one in questions}) > 25
    levels = [min(one.level for one in deal_stage("run", stage, table)) for stage in range(len(STAGES))]
    assert levels == sorted(levels) and levels[0] < levels[1] < levels[-1]


def test_every_test_covers_melds_contracts_and_jokers():
    for seed in range(8):
        rules = {rule for one in deal_stage(str(seed), 0, LOBA) for rule in one.question.practises()}
        assert rules >= {"trio", "escalera", "ace", "contracts", "joker-limit", "middle-joker"}, seed
        assert rules & {"end-joker", "joker-side", "joker-as-ace"}
