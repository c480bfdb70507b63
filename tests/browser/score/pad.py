"""Drives the score pad, and reads what it has stored."""

from pathlib import Path

from playwright.sync_api import expect

from loba_site.model.languages import words_for
from tests.browser.checks import assert_accessible, assert_no_sideways_scroll
from tests.browser.chip import choose_rules
from tests.browser.storage import SCORE

FORMAT_1, FORMAT_2 = (
    (Path(__file__).parents[1] / f"score-format-{n}.json").read_text("utf-8") for n in (1, 2)
)
ENGLISH, PERSIAN = words_for("en"), words_for("fa")


def games(page):
    return SCORE.read(page)["games"]


def sheets(page):
    """The games, but for the count of their changes."""
    return [game | {"edits": None} for game in games(page)]


def scored(game):
    """The hands of each round that has any."""
    return [each["hands"] for each in game["rounds"] if any(each["hands"])]


def hands(page):
    return scored(games(page)[0])


def signed(points, words=ENGLISH):
    """A negative number is isolated from left to right."""
    return f"\u2066\u2212{words.number(-points)}\u2069" if points < 0 else words.number(points)


def open_with(page, text, lang="en"):
    SCORE.put(page, text)
    page.goto(f"{lang}/score/")


def fill_in(page, names, rules="loba"):
    if page.locator(".rules-chip").get_attribute("data-rules") != rules:
        choose_rules(page, rules)
    page.check(f"[name=players][value='{len(names)}']")
    for seat, name in enumerate(names):
        page.locator("[name=name]").nth(seat).fill(name)
    page.select_option("[name=dealer]", "0")


def start(page, names=("Ana", "Bijan"), rules="loba", lang="en"):
    page.goto(f"{lang}/score/")
    fill_in(page, names, rules)
    page.click("#start")
    expect(page.locator("#game")).to_be_visible()


def tap(page, keys):
    for key in keys.split():
        page.click(f".keypad [data-key='{key}']")


def enter(page, hand):
    """`hand` is "out", a list of keys to tap, or text to type."""
    if hand == "out":
        page.click("#went-out")
        return
    if isinstance(hand, list):
        tap(page, " ".join(hand))
    else:
        page.fill("[name=points]", hand)
    page.click("#entry-save")


def score_round(page, *hands):
    page.click("#enter")
    for hand in hands:
        enter(page, hand)
    expect(page.locator("#entry")).to_be_hidden()


def expect_totals(page, *totals, words=ENGLISH):
    expect(page.locator("#scores .total")).to_have_text([signed(total, words) for total in totals])


def expect_problem(page, where, problem, words=ENGLISH, **facts):
    told = words.plain(f"score.problem.{problem}", **facts)
    expect(page.locator(f"#{where}-problem")).to_have_text(told)


def assert_fit_for_a_phone(page):
    assert_accessible(page)
    assert_no_sideways_scroll(page)
