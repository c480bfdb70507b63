"""What holds for every kind of page, and finding the way through the course."""

import pytest
from playwright.sync_api import expect

from tests.browser.answering import open_step, solve
from tests.browser.checks import assert_accessible, assert_no_sideways_scroll

DIRECTIONS = "(rows) => rows.map((row) => getComputedStyle(row).direction)"
# What the page's styles set in the dark theme alone, other than colours and variables.
MORE_THAN_COLOURS_WHEN_DARK = """() => {
  const within = (parent) => [...(parent.cssRules ?? [])].flatMap((rule) => [rule, ...within(rule)]);
  const isDark = (rule) => /color-scheme: dark/.test(rule.conditionText);
  return [...document.styleSheets].flatMap(within).filter(isDark).flatMap(within)
    .flatMap((rule) => [...(rule.style ?? [])])
    .filter((name) => !/^--|color|background|shadow|fill|stroke|filter|opacity/.test(name));
}"""
SHARES = 4  # So that no process is left with one long test while the others have none.
UNFOLD = "document.querySelectorAll('details').forEach((fold) => { fold.open = true })"


def addresses(built_site, lang):
    """Every page of a language, but only three of the written puzzles."""
    folders = sorted(file.parent for file in (built_site / lang).rglob("index.html"))
    puzzles = [folder for folder in folders if folder.parent.name == "puzzles"]
    return [
        f"{folder.relative_to(built_site).as_posix()}/" for folder in folders if folder not in puzzles[3:]
    ]


@pytest.mark.parametrize("share", range(SHARES))
def test_every_page_is_accessible_fits_a_phone_and_keeps_its_cards_in_order(
    new_page, built_site, lang, share
):
    page = new_page(engine=False)
    for address in ["", "404.html", *addresses(built_site, lang)][share::SHARES]:
        page.goto(address)
        page.evaluate(UNFOLD)
        assert_no_sideways_scroll(page)
        assert_accessible(page)
        assert page.evaluate(MORE_THAN_COLOURS_WHEN_DARK) == [], "assert_accessible would miss these"
        assert set(page.locator(".row, .chips").evaluate_all(DIRECTIONS)) <= {"ltr"}, address


def test_every_page_reads_without_javascript(new_page, built_site, lang):
    page = new_page(java_script_enabled=False)
    for address in addresses(built_site, lang):
        page.goto(address)
        expect(page.locator("h1")).to_be_visible()
        expect(page.locator("#tools-menu a[href$='jokers/']")).to_be_attached()
        assert_no_sideways_scroll(page)
        if "/learn/" in address:
            assert page.locator(".step-body > p:not(:visible), .question:not(:visible)").count() == 0, address


def finish(page, lesson):
    for name in lesson.article.placed("exercise"):
        exercise = open_step(page, name)
        solve(exercise, lesson.article.items["exercise", name].question)
    page.evaluate("location.hash = 'finish'")
    expect(page.locator("#finish")).to_contain_class("is-finished")
    assert_no_sideways_scroll(page)


@pytest.mark.pyodide(shared=True)
def test_both_courses_begun_in_english_and_finished_in_persian(page, published):
    first, *rest = published.course.lessons
    page.goto("")
    page.locator("a[lang=en]").click()
    page.locator("#resume").click()
    finish(page, first)

    page.locator("a.switch").click()
    page.locator(".lesson-head a").first.click()
    expect(page.locator(".tile.is-done")).to_have_attribute("data-lesson", first.slug)
    page.locator(".brand").click()
    page.locator("#today-lesson.is-next").click()
    for lesson in rest:
        finish(page, lesson)
        page.locator(".lesson-head a" if lesson is rest[-1] else "a[rel=next], #next-course").first.click()
    expect(page.locator(".tile.is-done")).to_have_count(1 + len(rest))
