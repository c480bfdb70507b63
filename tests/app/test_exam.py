"""How a visit's questions are mixed from those of the build."""

import gzip
import json

import pytest

from loba.quiz import read_question
from tests.app_code import in_node

pytestmark = pytest.mark.runtime

VISITS = """({ mixed, nameOf, stageOf }, bank) => {
  let seed = 1;
  const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  const met = new Set();
  const visits = [0, 1, 2].map(() => {
    const mix = mixed(bank[0], [], (name) => met.has(name), random);
    for (const one of mix) met.add(nameOf(one));
    return mix.filter(({ legal }) => legal).length;
  });
  const run = { isRun: true, items: [] };
  const stages = [];
  for (;;) {
    const stage = stageOf(run, bank.map((deals) => deals[0].length));
    const mix = mixed(bank[stage], run.items, () => false, random);
    if (!mix) break;
    stages.push(stage);
    run.items.push(...mix);
  }
  return { visits, met: met.size, stages, repeats: run.items.length - new Set(run.items.map(nameOf)).size };
}"""


@pytest.mark.parametrize("rules", ["loba", "carioca", "chile"])
def test_another_visit_gets_other_cards_and_a_run_repeats_none(built_site, rules):
    (file,) = built_site.glob(f"text/*/fa-test-{rules}.json")
    assert len(gzip.compress(file.read_bytes())) < 16_000
    bank = json.loads(file.read_bytes())
    for one in (one for deals in bank for deal in deals for one in deal):
        question = read_question(one["question"]["position"])
        assert (question.variant.name, question.legal) == (rules, one["legal"])
    found = in_node("domain/exam", VISITS, bank)
    assert all(4 <= legal <= 6 for legal in found["visits"])
    assert found["met"] >= 28 and found["repeats"] == 0
    assert found["stages"][:5] == [1, 2, 3, 4, 4]
