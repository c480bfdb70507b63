"""Sits at play/ and handles its cards, for the tests of the table."""

import json

from playwright.sync_api import expect

from loba.practice.save import write_save
from tests.browser.checks import assert_accessible, assert_no_sideways_scroll
from tests.browser.storage import GAME

# For round 2. It holds the contract, and the escalera's joker can take either end.
READY = "9S 9H 9C 4D 5D 6D JK 2H 7S QH AS"
# A pause, such as the bot's, lasts until `bot()`, however slow the machine.
HOLD_THE_BOT = """() => {
    const later = setTimeout;
    self.setTimeout = (job, wait) => (wait > 700 ? void (self.bot = job) : later(job, wait));
}"""


def sit(page, session, lang="en"):
    GAME.put(page, json.dumps(write_save(session)))
    page.goto(f"{lang}/play/")
    expect(page.locator("#game")).to_be_visible()


def expect_status(page, status):
    expect(page.locator("#game")).to_have_attribute("data-status", status)


def expect_refusal(page, reason):
    expect(page.locator("#sheet [data-verdict=illegal]")).to_have_attribute("data-reason", reason)


def hand(page):
    cards = page.locator("#hand [data-card]").evaluate_all("(all) => all.map((card) => card.dataset.card)")
    return " ".join(cards)


def choose(page, cards):
    for card in cards.split():
        page.locator(f'#hand [data-card="{card}"][aria-pressed=false]').first.click()


def draw(page, pile="stock"):
    page.click(f"#piles [data-key={pile}]")
    expect_status(page, "play")


def expect_cards(page, count):
    expect(page.locator("#hand [data-card]")).to_have_count(count)


def assert_fit_for_a_phone(page):
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    for tool in page.locator(".tools button:visible").all():
        expect(tool).to_be_in_viewport(ratio=1)
