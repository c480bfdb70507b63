"""The table's rules and reviews, on the page. tests/app/test_trainer.py has the order of puzzles."""

from playwright.sync_api import expect

from loba.quiz import read_question
from loba.quiz.puzzles.other_rules import fit_at
from loba.rules.rule_sets import LONG_CHILEAN, variant_for
from loba_site.model.choices import choice_of
from loba_site.model.languages import words_for
from tests.browser.answering import out_of_view, solve
from tests.browser.checks import wait_for_engine
from tests.browser.records import LONG_AGO, record, run
from tests.browser.storage import HOUSE, PROGRESS
from tests.browser.trainer.moving import choose, move_on

OWN = {"kind": "discard", "round": 5, "hand": "2H 2D 2C KH KD KC 5S 6S 7S 8D 9D JD"}


def leaf_through(page, shown, count):
    questions = [shown(page)[1]]
    while len(questions) < count:
        move_on(page)
        questions.append(shown(page)[1])
    return questions


def mistake(name, position):
    return {"id": name, "at": LONG_AGO, "puzzle": {"position": position}, "done": False}


def test_the_tables_rules_are_served_with_their_options_but_an_address_ignores_them(page, shown):
    HOUSE.put(page, {"format": 1, "rules": "carioca", "options": {"joker_points": 30}})
    page.goto("en/puzzles/")
    wait_for_engine(page)
    table = variant_for("carioca", {"joker_points": 30})
    written, question = shown(page)
    assert fit_at(table, question, written.relies_on) == "holds"
    expect(page.locator(".rules-chip")).to_contain_text("Your table’s rules: Carioca, with 1 change")
    choose(page, fresh=True)
    assert {one.variant for one in leaf_through(page, shown, 6)} == {table}
    expect(page.locator("[data-fit]")).to_have_count(0)
    page.goto("en/puzzles/?puzzle=points&hand=JK+5D")
    expect(page.locator("[data-fit=differs]")).to_be_in_viewport(ratio=1)
    expect(page.locator(".rules-chip")).to_have_text("Rules: Loba")
    page.locator(".question input").fill("30")
    page.locator(".question-check").click()
    expect(page.locator("[data-correct=true]")).to_be_visible()


def test_a_puzzle_that_the_table_judges_otherwise_says_so_first_and_its_miss_is_not_drilled(new_page, lang):
    page = new_page(engine=False)
    HOUSE.put(page, {"format": 1, **choice_of(LONG_CHILEAN)})
    page.goto(f"{lang}/puzzles/the-king-and-the-commoners/")
    expect(page.locator("[data-fit=differs]")).to_be_in_viewport(ratio=1)
    page.locator("[data-choice=legal]").click()
    expect(page.locator("#outcome")).to_have_text(words_for(lang).messages["trainer.outcome.other_rules"])
    assert PROGRESS.read(page)["attempts"] == []
    assert out_of_view(page) == []


def test_the_engine_says_how_written_puzzles_fit_a_table_that_the_build_did_not_know(page, shown):
    HOUSE.put(page, {"format": 1, "rules": "loba", "options": {"wrap": True}})
    page.goto("en/puzzles/the-king-and-the-commoners/")
    expect(page.locator("[data-fit=differs]")).to_be_visible()
    choose(page, theme="aces")
    table = variant_for("loba", {"wrap": True})
    assert {fit_at(table, one) for one in leaf_through(page, shown, 4)} == {"holds"}
    choose(page, theme="points")
    assert shown(page)[0]

    page.goto("en/puzzles/the-king-and-the-commoners/")
    expect(page.locator("[data-fit=differs]")).to_be_visible()
    other = page.context.new_page()
    other.goto("en/rules/")
    other.evaluate("localStorage.removeItem('loba.house')")
    expect(page.locator("[data-fit]")).to_have_count(0)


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
        came.append((shown(page)[1].position == OWN, "A rule you missed" in page.inner_text("#labels")))
    assert came == [(True, False), (False, False), (False, True)]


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


def test_the_same_fresh_puzzle_does_not_come_twice_running(page, shown):
    # Each seed is drawn twice.
    page.add_init_script("{ let n = 0; crypto.getRandomValues = (numbers) => numbers.fill(n++ >> 1); }")
    page.goto("en/puzzles/?fresh=1&kind=meld")
    assert len({str(one.position) for one in leaf_through(page, shown, 4)}) == 4
