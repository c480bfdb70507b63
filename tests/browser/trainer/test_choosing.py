"""Which puzzle comes next: kinds, rule sets, levels and reviews."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from loba.quiz import PUZZLE_KINDS, read_question
from loba.quiz.puzzles.difficulty import level_of
from tests.browser.answering import solve
from tests.browser.checks import wait_for_engine
from tests.browser.records import LONG_AGO, record, run
from tests.browser.storage import HOUSE, PROGRESS
from tests.browser.trainer.moving import move_on

OWN = {"kind": "discard", "round": 5, "hand": "2H 2D 2C KH KD KC 5S 6S 7S 8D 9D JD"}


def leaf_through(page, shown, count):
    questions = [shown(page)[1]]
    while len(questions) < count:
        move_on(page)
        questions.append(shown(page)[1])
    return questions


def mistake(name, position):
    return {"id": name, "at": LONG_AGO, "puzzle": {"position": position}, "done": False}


def test_melds_are_the_way_in_and_then_the_kinds_are_mixed_under_loba_alone(page, shown):
    page.goto("en/puzzles/")
    wait_for_engine(page)
    questions = leaf_through(page, shown, 16)
    kinds = [question.kind for question in questions]
    assert kinds[:4] == ["meld"] * 4 and kinds[7::4] == ["meld"] * 3
    assert set(kinds) == set(PUZZLE_KINDS) - {"which"}
    assert all(one != other for one, other in pairwise(kinds[3:]))
    assert all(one.rule_sets() == ["loba"] and not one.variant.options for one in questions)


def test_the_top_level_takes_twenty_two_right_answers(new_page):
    page = new_page(engine=False)
    for count, level in ((10, "Hard"), (21, "Hard"), (22, "Expert")):
        PROGRESS.put(page, record(attempts=run("ace", "r" * count, level=3)))
        page.goto("en/puzzles/")
        expect(page.locator("[data-fact=level]")).to_have_text(level)


def test_the_top_level_is_every_other_puzzle_for_one_who_has_reached_it(page, shown):
    PROGRESS.put(page, record(attempts=run("ace", "r" * 22, level=3)))
    page.goto("en/puzzles/")
    wait_for_engine(page)
    move_on(page)
    levels = [*map(level_of, leaf_through(page, shown, 6))]
    assert set(levels) == {3, 4} and (3, 3) not in pairwise(levels)


def test_the_tables_rule_set_is_served_but_an_address_ignores_it(page, shown):
    HOUSE.put(page, {"format": 1, "rules": "carioca", "options": {"joker_points": 30}})
    page.goto("en/puzzles/")
    wait_for_engine(page)
    assert shown(page)[1].rule_sets() == ["carioca"]
    move_on(page, page.locator("[name=fresh]").check)
    assert {one.variant.name for one in leaf_through(page, shown, 6)} == {"carioca"}
    page.goto("en/puzzles/?puzzle=points&hand=JK+5D")
    page.locator(".question input").fill("30")
    page.locator(".question-check").click()
    expect(page.locator("[data-correct=true]")).to_be_visible()


@pytest.mark.parametrize("asked", ["theme=variants", "kind=which", "rule=joker-swap", "rules=chile"])
def test_another_rule_set_comes_at_once_when_asked_for(new_page, shown, asked):
    page = new_page(engine=False)
    page.goto(f"en/puzzles/?{asked}")
    assert shown(page)[1].rule_sets() != ["loba"]


def test_reviews_bring_own_mistakes_until_they_are_put_right(page, shown):
    own = [mistake("a", {"kind": "no such kind"}), mistake("b", OWN)]
    PROGRESS.put(page, record(mistakes=own))
    page.goto("en/puzzles/?review")
    expect(page.locator("h1")).to_have_text("From your own game")
    assert shown(page)[1].position == OWN
    page.locator("[data-choice='5S']").click()
    move_on(page)
    expect(page.locator("[data-lack=no_reviews]")).to_be_visible()

    page.reload()
    shown(page)
    page.locator("a.switch").click()
    expect(page.locator("h1")).to_have_text("از بازی خودتان")
    solve(page, read_question(OWN))
    assert [each["done"] for each in PROGRESS.read(page)["mistakes"]] == [True, True]
    move_on(page)
    expect(page.locator("[data-lack=no_reviews]")).to_be_visible()
    move_on(page)
    assert shown(page)[1].kind == "meld"


def test_training_takes_in_an_own_mistake_and_a_missed_rule_but_not_in_a_row(page, shown):
    PROGRESS.put(page, record(mistakes=[mistake("b", OWN)], attempts=run("ace", "w")))
    page.goto("en/puzzles/familiar-faces/")
    wait_for_engine(page)
    came = []
    for _ in range(3):
        move_on(page)
        came.append((shown(page)[1].position == OWN, page.locator(".tag.review").count()))
    assert came == [(True, 0), (False, 0), (False, 1)]


def test_a_position_does_not_count_again_once_its_attempt_has_been_dropped(page):
    page.goto("en/puzzles/?puzzle=meld&cards=5C+5D+5H")
    page.locator("[data-choice=legal]").click()
    expect(page.locator("[data-correct=true]")).to_be_visible()
    PROGRESS.put(page, PROGRESS.read(page) | {"attempts": []})
    tab = page.context.new_page()
    tab.goto("en/puzzles/?puzzle=meld&cards=5C+5D+5H")
    tab.locator("[data-choice=legal]").click()
    expect(tab.locator("#outcome")).to_contain_text("does not count again")
    assert PROGRESS.read(tab)["attempts"] == []
