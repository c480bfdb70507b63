"""The plot above the steps of a round, and the table at each of the learner's discards."""

import json
from random import Random

from playwright.sync_api import expect

from loba.api.look_back import look_back
from loba.formats.fields import Fields
from loba.game import new_game
from loba.practice.save import write_save
from loba.practice.session import Session
from loba.rules.rule_sets import LOBA
from loba_site.model.languages import words_for
from tests.browser.checks import (
    DESKTOP,
    SMALL_PHONE,
    assert_accessible,
    assert_in_plain_sight,
    assert_no_sideways_scroll,
    query,
)
from tests.browser.storage import GAME
from tools.careless import careless_round


def careless(page, bots, round, lang="en"):
    """Saves a round that has ended, and returns a way to ask the engine about it."""
    game = new_game(LOBA, bots + 1, 7, round)
    ended = careless_round(game.round, Random(round), [0])[-1]
    save = write_save(Session(game._replace(round=ended), ("strong",) * bots))
    GAME.put(page, json.dumps(save))
    return lambda **fields: look_back(Fields({"save": save, "round": round, **fields}), words_for(lang))


def expect_step(page, step):
    expect(page.locator("#replay")).to_have_attribute("data-step", str(step))


def cards_in_table(page):
    return page.locator("#weighing li").evaluate_all("(all) => all.map((row) => row.dataset.discard)")


def test_the_plot_of_five_players_leads_to_each_turn_by_tap_and_by_key(new_page, lang):
    words, page = words_for(lang), new_page(viewport=SMALL_PHONE)
    race = careless(page, 4, 2, lang)(mode="steps")["race"]
    page.goto(f"{lang}/play/?steps=2&at=9999")
    expect_step(page, 0)
    assert_in_plain_sight(page.locator("#race [role=row], #replay-hands li, #replay .tools button"))
    assert_no_sideways_scroll(page)

    # Each cell draws its figure, and says it.
    cells = page.locator("#race [role=gridcell]").evaluate_all(
        """(all) => all.map(({children: [label, figure, bar]}) =>
            [label.textContent, figure.textContent, bar.offsetHeight])"""
    )
    turns = [turn for lane in race for turn in lane["turns"]]
    heights = {}
    for (label, figure, height), turn in zip(cells, turns, strict=True):
        assert words.plain(f"play.race.stage.{turn['stage']}", n=turn["cards"]) in label
        assert (words.plain("play.race.has_slip") in label) == bool(turn["slip"])
        assert figure.strip() == ("" if turn["stage"] == "out" else words.number(turn["cards"]))
        heights[turn["cards"]] = height
    assert [heights[cards] for cards in sorted(heights)] == sorted(set(heights.values()))

    def goal(lane, column):
        return race[lane]["turns"][column]["slip"] or race[lane]["turns"][column]["last"]

    own = next(place for place, lane in enumerate(race) if lane["seat"] == 0)
    slipped = next(column for column, turn in enumerate(race[own]["turns"]) if turn["slip"])
    page.click(f"#race-0-{slipped}")
    expect(page.locator("#replay-mistake")).to_be_visible()
    page.click(f"#race-{race[4]['seat']}-2")
    expect_step(page, goal(4, 2))
    for key, lane, column in [("Right", 4, 3), ("Down", 0, 4), ("Left", 0, 3), ("Up", 4, 2), ("Up", 3, 2)]:
        page.keyboard.press(f"Arrow{key}")
        expect_step(page, goal(lane, column))
        cell = f"race-{race[lane]['seat']}-{column}"
        expect(page.locator("#race")).to_have_attribute("aria-activedescendant", cell)

    page.reload()
    expect_step(page, goal(3, 2))
    expect(page.locator("#race [aria-selected=true]")).to_have_id(cell)
    page.keyboard.press("ArrowRight")
    expect_step(page, goal(3, 2) + 1)
    page.press("#race", "End")
    expect(page.locator("#race [aria-selected=true]")).to_have_attribute("data-stage", "out")
    page.keyboard.press("Home")
    expect_step(page, 0)
    assert query(page) == {"steps": "2"}


def test_each_discard_before_going_down_is_set_beside_the_others(new_page):
    page = new_page(viewport=DESKTOP)
    ask = careless(page, 2, 5)
    steps = ask(mode="steps")["steps"]
    tables = {at: ask(mode="discards", step=at) for at, step in enumerate(steps) if step["weighed"]}
    page.goto("en/play/?steps=5")
    page.click("#replay-discard")
    expect_step(page, min(tables))
    expect(page.locator("#weighing-verdict")).to_be_visible()

    # Folded, it has the best card, the choice and the review's. Unfolded, it stays so from step to step.
    at = next(at for at, table in tables.items() if steps[at]["mistake"] and table["better"])
    table = tables[at]
    page.goto(f"en/play/?steps=5&at={at}")
    expect(page.locator("#weighing [aria-current=true]")).to_have_attribute("data-discard", table["chosen"])
    expect(page.locator("#weighing li:has(.advised)")).to_have_attribute("data-discard", table["better"])
    assert set(cards_in_table(page)) == {table["rows"][0]["card"], table["chosen"], table["better"]}
    page.click("#weighing-whole")
    assert cards_in_table(page) == [row["card"] for row in table["rows"]]
    page.keyboard.press("ArrowRight")
    expect(page.locator("#weighing")).to_have_count(0)

    at = next(at for at, table in tables.items() if table["wanted"] and not steps[at - 1]["mistake"])
    page.click(f"#race-0-{list(tables).index(at) + 1}")
    expect(page.locator("#weighing li")).to_have_count(len(tables[at]["rows"]))
    expect(page.locator("#weighing li:has(.wanted)")).to_have_count(len(tables[at]["wanted"]))
    expect(page.locator("#weighing-signs")).to_contain_text("Wolf was next")
    assert_accessible(page)

    page.click("a.switch")
    expect_step(page, at)
    page.set_viewport_size(SMALL_PHONE)
    assert_in_plain_sight(page.locator("#weighing-signs"))
    assert_no_sideways_scroll(page)
