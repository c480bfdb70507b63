"""play/ at 360 by 640: messages, the dealer and the melds can be seen."""

from playwright.sync_api import expect

from loba_site.model.languages import words_for
from tests.browser.checks import SMALL_PHONE, assert_in_plain_sight
from tests.browser.chip import open_chip
from tests.browser.playing import (
    HOLD_THE_BOT,
    READY,
    assert_fit_for_a_phone,
    choose,
    draw,
    expect_refusal,
    expect_status,
    sit,
)
from tests.sessions import crowded, seated

FOUR_BOTS_DOWN = [
    *("2C 2C 2D", "JK 4H 5H 6H", "KS KD KD", "3S 4S 5S 6S"),
    *("10C 10D 10S", "5C 6C 7C 8C", "JS JS JD", "7D 8D 9D JK"),
]
# The melds that are wholly in sight, but for a sliver.
MELDS_IN_SIGHT = """() => {
    const frame = document.querySelector("#scroller").getBoundingClientRect();
    const inFrame = ({ top, bottom }) => top >= frame.top - 8 && bottom <= frame.bottom + 8;
    const melds = [...document.querySelectorAll(".meld")];
    return melds.filter((meld) => inFrame(meld.getBoundingClientRect())).map((meld) => meld.dataset.key);
}"""


def assert_every_meld_can_be_seen(page, count):
    """Follows the cue below the melds for as long as it is there."""
    scrolled = page.locator("#scroller").evaluate
    scrolled("(scroller) => scroller.scrollTo(0, 0)")
    seen = set()
    for _ in range(20):
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        seen |= set(page.evaluate(MELDS_IN_SIGHT))
        if page.locator("#below").is_hidden():
            break
        assert_in_plain_sight(page.locator("#below"))
        page.click("#below")
    assert len(seen) == count
    assert_in_plain_sight(page.locator("#hand button"), page.locator("#game .tools button"))


def test_a_bad_option_is_told_by_its_label_beside_its_field(new_page, lang):
    page = new_page(viewport=SMALL_PHONE)
    page.goto(f"{lang}/play/")
    open_chip(page, options=True)
    page.fill("[name=joker_points]", "500")
    page.click("#setup summary.face")
    page.click("#start")
    message = page.locator(".rules-chip .fault")
    expect(message).to_contain_text(words_for(lang).plain("options.joker_points"))
    expect(page.locator("[name=joker_points]")).to_be_focused()
    assert_in_plain_sight(message, page.locator("[name=joker_points]"), page.locator("#start"))
    page.fill("[name=joker_points]", "50")
    expect(message).to_have_count(0)


def test_a_move_out_of_turn_stays_explained_when_the_turn_comes(new_page):
    words, page = words_for("en"), new_page(viewport=SMALL_PHONE)
    sit(page, seated(READY, round=2))
    draw(page)
    page.evaluate(HOLD_THE_BOT)
    choose(page, "AS")
    page.click("#discard")
    expect_status(page, "wait")
    page.click("[data-key=stock]")
    expect_refusal(page, "not_your_turn")
    page.evaluate("bot()")
    expect_status(page, "draw")
    expect_refusal(page, "not_your_turn")
    assert_in_plain_sight(page.get_by_text(words.plain("play.your_turn_now")), page.locator("#sheet .lead"))
    draw(page)
    expect(page.locator("#sheet")).to_be_hidden()


def test_five_players_see_the_dealer_and_every_meld(new_page, lang):
    words, page = words_for(lang), new_page(viewport=SMALL_PHONE)
    sit(page, crowded(), lang)
    dealer = words.plain("play.dealer.bot", name=words.plain("table.name.llama"))
    expect(page.get_by_text(dealer)).to_be_in_viewport(ratio=1)
    assert_every_meld_can_be_seen(page, 10)
    page.click("#coach")
    assert_in_plain_sight(page.locator("#sheet .lead"))
    assert_every_meld_can_be_seen(page, 10)
    assert_fit_for_a_phone(page)


def test_no_panel_squeezes_the_melds_out_of_sight(new_page):
    page = new_page(viewport=SMALL_PHONE)
    sit(page, seated(READY, round=2, bots=4, table=FOUR_BOTS_DOWN, owners=[1, 1, 2, 2, 3, 3, 4, 4]), "fa")
    draw(page)
    choose(page, "9S 9H")
    page.click("#lay_down")
    assert_in_plain_sight(page.locator("#tray .slot"))
    assert_every_meld_can_be_seen(page, 8)
    page.click("#coach")
    assert_in_plain_sight(page.locator("#sheet .lead"))
    assert_every_meld_can_be_seen(page, 8)
    page.click("#lay_down")
    expect(page.locator("#sheet [data-verdict=illegal]")).to_be_visible()
    assert_every_meld_can_be_seen(page, 8)
