"""house-rules/: setting a table's rules, sharing them and printing them. The runtime never arrives."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from loba.rules.meld_types import CONTRACTS
from loba.rules.options import MOST_ROUNDS
from loba_site.model.choices import STARTS, choice_of
from loba_site.model.languages import words_for
from tests.browser.checks import (
    address_of,
    assert_accessible,
    assert_in_plain_sight,
    assert_no_sideways_scroll,
    query,
)
from tests.browser.house.choices import LARGEST, link_to
from tests.browser.qr import scanned
from tests.browser.storage import BLOCKED, FULL, HOUSE, ROOM_AGAIN
from tests.browser.tapping import double_tap

PAGE = "en/house-rules/"
OWN = {"format": 1, "rules": "carioca", "options": {"out_bonus": 5}}


@pytest.fixture
def page(new_page):
    return new_page(engine=False)


def say(page, option, word):
    page.check(f"[name={option}][value={word}]")


def rounds_on(page):
    return page.locator("#rounds li").evaluate_all("(rows) => rows.map((row) => row.dataset.code)")


def key(page, round, action):
    return page.locator(f"#rounds li:nth-child({round}) [data-do={action}]")


def test_each_start_is_stored_as_the_engine_has_it_and_the_runtime_is_never_asked_for(page, lang):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{lang}/house-rules/")
    assert HOUSE.text(page) is None
    for name, variant in STARTS.items():
        page.click(f"[data-start={name}]")
        assert HOUSE.read(page) == {"format": 1, **choice_of(variant)}
        assert rounds_on(page) == [plan.code for plan in variant.rounds]
        expect(page.locator("[data-start][aria-pressed=true]")).to_have_attribute("data-start", name)
    assert_in_plain_sight(page.locator("#saved[data-standing=saved]"))
    assert not [address for address in asked if "/runtime/" in address]


def test_an_answer_changes_the_picture_the_record_and_the_address(page, lang):
    words = words_for(lang)
    page.goto(f"{lang}/house-rules/")
    expect(page.locator(".ask[data-option=escalera_real]")).to_be_hidden()
    say(page, "wrap", "yes")
    say(page, "jokers_apart", "no")
    say(page, "faces_and_aces_ten", "yes")
    say(page, "deal", "yes")
    expect(page.locator(".ask[data-option=wrap] .stamp")).to_contain_class("right")
    expect(page.locator(".ask[data-option=jokers_apart] .stamp")).to_contain_class("wrong")
    expect(page.locator(".ask[data-option=faces_and_aces_ten] .caption")).to_have_text([words.number(10)] * 4)
    expect(page.locator(".ask[data-option=deal] .face")).to_have_count(12)

    joker = page.locator("[name=joker_points]")
    joker.click()
    joker.press_sequentially("150")
    expect(page.locator("#joker_points-problem")).to_contain_text(words.plain("house.say.stays", n=25))
    assert "joker_points" not in HOUSE.read(page)["options"]
    joker.fill("۴۰")
    options = {"joker_points": 40, "faces_and_aces_ten": True, "deal": 12, "wrap": True, "jokers_apart": True}
    assert HOUSE.read(page) == {"format": 1, "rules": "loba", "options": options}
    assert address_of(page).endswith(link_to(HOUSE.read(page), lang))

    page.click("a.switch")
    expect(joker).to_have_value("40" if lang == "fa" else "۴۰")
    page.click("[data-start=chile]")
    page.keyboard.press("Escape")
    assert HOUSE.read(page)["options"] == options
    page.click("[data-start=chile]")
    page.click("dialog .primary")
    expect(page.locator("[name=wrap][value=no]")).to_be_checked()
    assert HOUSE.read(page) == {"format": 1, "rules": "chile", "options": {}}


def test_rounds_are_added_moved_and_removed_by_tap_and_by_keyboard(page):
    page.goto(PAGE)
    key(page, 6, "up").focus()
    for _ in range(6):
        page.keyboard.press("Enter")
    assert rounds_on(page) == ["TEE", "TT", "TE", "EE", "TTT", "TTE"]
    page.keyboard.press("Tab")
    for _ in range(5):
        page.keyboard.press("Space")
    assert query(page) == {"rules": "loba"}

    double_tap(key(page, 5, "up"))
    key(page, 4, "up").click()
    double_tap(key(page, 1, "remove"))
    assert rounds_on(page) == ["TE", "TTE", "EE", "TTT", "TEE"]
    page.click("#rounds summary")
    for code in CONTRACTS:
        page.click(f"[data-add={code}]")
    assert HOUSE.read(page)["options"]["rounds"] == ["TE", "TTE", "EE", "TTT", "TEE", *list(CONTRACTS)[:10]]
    news = page.locator("#rounds [role=status] span")
    expect(news).to_have_text("A game has 15 rounds at most.")
    assert_in_plain_sight(page.locator("[data-add=real]"))
    expect(news).to_be_in_viewport()
    expect(page.locator(".ask[data-option=real_jokers]")).to_be_visible()
    key(page, 15, "remove").focus()
    for _ in range(MOST_ROUNDS):
        page.keyboard.press("Enter")
    assert query(page)["rounds"] == "TE"
    expect(news).to_have_text("A game needs at least one round.")


@pytest.mark.pixels
def test_the_qr_code_leads_to_the_aid_and_a_link_asks_before_it_replaces_a_friends_rules(
    page, new_page, lang
):
    HOUSE.put(page, {"format": 1, **LARGEST})
    page.goto(f"{lang}/house-rules/")
    page.click("#to-share")
    assert_in_plain_sight(code := page.locator("#share .qr"))
    assert scanned(code) == address_of(page).partition("#")[0].replace("/house-rules/", "/aid/")

    friend = new_page(engine=False)
    HOUSE.put(friend, OWN)
    friend.goto(link_to(LARGEST, lang))
    assert_in_plain_sight(friend.locator("#take"))
    expect(friend.locator("#sheet tbody tr")).to_have_count(MOST_ROUNDS)
    expect(friend.locator("#sheet [data-option=wrap] .tag")).to_be_visible()
    expect(friend.locator("#sheet [data-option=swap_middle_joker] .tag")).to_have_count(0)
    assert_no_sideways_scroll(friend)
    assert_accessible(friend)
    friend.click("#keep")
    assert HOUSE.read(friend) == OWN
    assert query(friend) == {"rules": "carioca", "out_bonus": "5"}
    friend.goto(link_to(LARGEST, lang))
    friend.click("#take")
    assert HOUSE.read(friend) == {"format": 1, **LARGEST}
    friend.reload()
    expect(friend.locator("#editor")).to_be_visible()


def test_a_link_that_cannot_be_read_names_its_fault_and_changes_nothing(page):
    HOUSE.put(page, OWN)
    for address, cause in {
        "rules=<b>uno": "<b>uno",
        "rounds=TT,TTTTT": "TTTTT",
        "wrpa=true": "Perhaps “\u2068wrap\u2069” was meant",
        "out_bonus=51": "from 0 to 50",
        "escalera_real=true": "Loba has no option",
    }.items():
        page.goto(f"{PAGE}?{address}")
        expect(page.locator("[data-bad-link]")).to_contain_text(cause)
        expect(page.locator("#offer")).to_be_hidden()
        assert HOUSE.read(page) == OWN


def test_the_largest_game_prints_on_one_sheet_here_and_on_the_rules_page(page, lang, site_url):
    # Without the swap and the wrap, more rules are in force.
    wordiest = LARGEST["options"] | {"swap_middle_joker": False, "wrap": False}
    HOUSE.put(page, {"format": 1, "rules": "chile", "options": wordiest})
    for address in (link_to(LARGEST, lang), f"{lang}/house-rules/", f"{lang}/rules/"):
        page.emulate_media(media="print")
        page.goto(address)
        expect(page.locator("tbody tr:visible")).to_have_count(MOST_ROUNDS)
        page.evaluate("document.fonts.ready")
        expect(page.locator(":is(.sheet, .house-sheet) .qr:visible")).to_have_count(1)
        expect(page.locator(":is(.sheet, .house-sheet):visible")).to_contain_text(f"{site_url}{lang}/")
        for paper in ("A4", "Letter"):
            assert len(PdfReader(io.BytesIO(page.pdf(format=paper))).pages) == 1, (address, paper)


@pytest.mark.parametrize("trouble", ["blocked", "full", "damaged", "newer"])
def test_rules_that_cannot_be_saved_say_so_and_can_still_be_shared(page, trouble):
    kept = {"damaged": '{"format": 1, "rules": "uno", "options": {}}', "newer": '{"format": 2}'}.get(trouble)
    if kept:
        HOUSE.put(page, kept)
    else:
        page.add_init_script(BLOCKED if trouble == "blocked" else FULL)
    page.goto(PAGE)
    page.click("[data-start=carioca]")
    say(page, "wrap", "yes")
    assert_in_plain_sight(page.locator("#saved[data-standing=unsaved]"))
    expect(page.locator(f"[data-storage={trouble}]")).to_be_visible()
    assert query(page) == {"rules": "carioca", "wrap": "true"}
    if kept:
        assert HOUSE.text(page) == kept
    if trouble == "damaged":
        page.get_by_role("button", name="Keep it aside").click()
        assert HOUSE.kept_aside(page) == [kept]
    elif trouble == "full":
        page.evaluate(ROOM_AGAIN)
        page.click("[data-start=carioca]")
        page.click("dialog .primary")
    if trouble in ("damaged", "full"):
        expect(page.locator("#saved")).to_have_attribute("data-standing", "saved")
        assert HOUSE.read(page)["rules"] == "carioca"


def test_two_tabs_build_on_each_others_changes(page):
    page.goto(PAGE)
    other = page.context.new_page()
    other.goto(PAGE)
    say(page, "wrap", "yes")
    expect(other.locator("[name=wrap][value=yes]")).to_be_checked()
    key(other, 6, "remove").click()
    expect(page.locator("#rounds li")).to_have_count(5)
    say(page, "deal", "yes")
    assert list(HOUSE.read(other)["options"]) == ["rounds", "deal", "wrap"]
