"""Asking the browser to keep the site's storage."""

import pytest
from playwright.sync_api import expect

from tests.browser.records import record
from tests.browser.storage import PROGRESS

ANSWERS = {
    "yes": "Promise.resolve(true)",
    "no": "Promise.resolve(false)",
    "unanswered": "new Promise(() => {})",
}
DAY = 86_400


def browser_that_says(new_page, answer):
    """Its clock stands still, so that an answer comes at once however slow the machine."""
    page = new_page(engine=False)
    page.clock.set_fixed_time(20_000 * DAY)
    page.context.add_init_script(f"""
        self.asked = 0;
        Object.assign(navigator.storage ?? {{}}, {{
            persisted: async () => false,
            persist: () => (self.asked++, {ANSWERS[answer]}),
        }});
    """)
    return page


def test_it_asks_once_there_is_something_to_keep_in_any_store(new_page):
    page = browser_that_says(new_page, "no")
    for address in ("en/progress/", "en/learn/trios/", "en/progress/", "en/score/"):
        page.goto(address)
        assert page.evaluate("asked") == 0
    page.click("#start")
    page.wait_for_function("() => asked === 1")
    page.goto("en/learn/trios/#try-three-fives")
    page.click("#try-three-fives [data-choice=legal]")
    page.wait_for_function("() => asked === 1")


def test_a_reader_who_was_asked_is_left_in_peace(new_page):
    page = browser_that_says(new_page, "unanswered")
    PROGRESS.put(page, record(lessons=["chile"]))
    for day, asked in ((0, 1), (0, 0), (89, 0), (91, 1)):
        page.clock.set_fixed_time((20_000 + day) * DAY)
        tab = page.context.new_page()
        tab.goto("en/progress/")
        expect(tab.locator("[data-lasting=no]")).to_be_visible()
        assert tab.evaluate("asked") == asked


@pytest.mark.parametrize("answer", ["yes", "no", "cannot"])
def test_the_answer_stands_beside_the_backup(new_page, answer):
    page = browser_that_says(new_page, "yes" if answer == "cannot" else answer)
    if answer == "cannot":
        page.context.add_init_script("delete Navigator.prototype.storage")
    PROGRESS.put(page, record(lessons=["chile"]))
    page.goto("en/progress/")
    shown = page.locator("#backup [data-lasting]:visible")
    expect(shown).to_have_attribute("data-lasting", "yes" if answer == "yes" else "no")
    if answer != "yes":
        shown.locator("summary").click()
        expect(shown.locator("li:visible")).to_contain_text(["Make a backup", "Home Screen", "restore"])


@pytest.mark.parametrize(("installed", "shown"), [("false", "no"), ("true", "yes")])
def test_webkits_yes_is_believed_only_on_the_home_screen(new_page, installed, shown):
    page = browser_that_says(new_page, "yes")
    safari = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/16.5 Safari/604.1"
    page.context.add_init_script(f"""
        Object.defineProperty(navigator, "userAgent", {{value: "{safari}"}});
        navigator.standalone = {installed};
    """)
    PROGRESS.put(page, record(lessons=["chile"]))
    page.goto("en/progress/")
    page.wait_for_function("() => asked === 1")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    expect(page.locator("[data-lasting]")).to_have_attribute("data-lasting", shown)
