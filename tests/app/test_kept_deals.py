"""The record of shared deals, and its place in a backup."""

import json

import pytest

from loba.practice.save import open_save
from tests.app.test_backup import HERE, held, restored
from tests.app_code import in_node

pytestmark = pytest.mark.runtime
SAMPLE = json.loads((HERE / "deals-format-1.json").read_bytes())


def test_format_1_opens_whole_and_a_backup_adds_only_the_deals_that_are_missing():
    begun, sent = SAMPLE["deals"]
    assert open_save(begun["save"]).round.history
    here = {"format": 1, "deals": [{**sent, "first": 7}]}
    damaged = {"format": 1, "deals": [{**sent, "first": "7"}]}
    result = restored(
        *({"loba.deals": each} for each in (SAMPLE, SAMPLE, damaged)), stored={"loba.deals": here}
    )
    assert result["outcomes"] == [{"deals": "merged"}, {"deals": "same"}, "damaged"]
    assert held(result)["loba.deals"]["deals"] == [*here["deals"], begun]


def test_the_first_result_stands_and_an_unfinished_deal_is_the_last_to_go():
    changes = [{"id": "begun", "save": {}}, *({"id": str(n), "first": n} for n in range(15))]
    kept = in_node(
        "domain/play/kept-deals",
        """(app, changes) => {
          for (const change of changes) app.keepDeal(app.dealStore(), { from: "", ...change });
          return app.keptDeals().map(({ id, first }) => [id, first]);
        }""",
        [*changes, {"id": "9", "first": 0}],
    )
    assert kept == [*([str(n), n] for n in (9, 14, 13, 12, 11, 10, 8, 7, 6, 5, 4)), ["begun", None]]
