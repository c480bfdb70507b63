"""How long the practice table takes over the review of a round, in the browser."""

import json
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random

from loba.game import new_game
from loba.practice.save import write_save
from loba.practice.session import Session
from loba.rules.errors import Json
from loba.rules.rule_sets import CARIOCA, CHILE, LOBA
from tools.careless import careless_round

from .harness import against, engine_page, percentile, print_table

ROUNDS = 100
TURNS = range(20, 23)  # the learner's own
LIMIT_MS = 300

# Each is timed from the page's request to the worker's answer.
TIME_EACH = """async (saves) => {
  const times = {review: [], steps: [], table: []};
  async function timed(name, call, request, isRight) {
    const start = performance.now();
    const answer = await askEngine(call, request);
    if (!isRight(answer)) throw new Error(`no ${name}: ` + JSON.stringify(answer));
    times[name].push(performance.now() - start);
    return answer;
  }
  for (const save of JSON.parse(saves)) {
    await timed("review", "table", {action: "open", save}, (answer) => answer.scene?.review?.heading);
    const round = {save, round: save.round};
    const {steps} = await timed("steps", "look_back", {mode: "steps", ...round}, (answer) => answer.race);
    const step = steps.findLastIndex((one) => one.weighed);
    if (step < 0) continue;
    await timed("table", "look_back", {mode: "discards", step, ...round}, (answer) => answer.rows);
  }
  return times;
}"""
ROWS = {
    "review": f"A round of {TURNS[0]} to {TURNS[-1]} turns",
    "steps": "Its steps, with the plot",
    "table": "Its last table of discards",
}


def _ended_rounds() -> Iterator[Json]:
    """Saves of long rounds that the learner played badly, under each rule set, with one to three bots."""
    for seed in count():
        random = Random(seed)
        variant, bots = random.choice((LOBA, CARIOCA, CHILE)), random.randint(1, 3)
        game = new_game(variant, bots + 1, seed, random.choice(variant.round_numbers))
        ended = careless_round(game.round, random, [0])[-1]
        if sum(event.seat == 0 and event.do == "draw" for event in ended.history) in TURNS:
            yield write_save(Session(game._replace(round=ended), ("strong",) * bots))


def main(site: Path) -> None:
    saves = json.dumps(list(islice(_ended_rounds(), ROUNDS)))
    with engine_page(site) as page:
        times = page.evaluate(TIME_EACH, saves)
    rows = [
        (
            label,
            *(f"{percentile(times[name], rank):.0f} ms" for rank in (50, 95, 100)),
            against(percentile(times[name], 95), LIMIT_MS),
        )
        for name, label in ROWS.items()
    ]
    print_table("The review", ("What", "Median", "p95", "Worst", f"p95 at most {LIMIT_MS} ms"), rows)
