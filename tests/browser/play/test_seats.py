"""The table as a game: who sits where, cards that travel, and the end of a round."""

from itertools import pairwise
from math import atan2, tau

from playwright.sync_api import expect

from loba.rules.cards import NAMES
from loba.rules.rule_sets import LOBA, variant_for
from tests.browser.checks import DESKTOP, SMALL_PHONE, assert_accessible, assert_in_plain_sight
from tests.browser.playing import HOLD_THE_BOT, READY, choose, draw, expect_cards, expect_status, sit
from tests.browser.storage import PROGRESS
from tests.browser.tapping import centre
from tests.sessions import crowded, moments, seated

# Notes each card that travels, with the things under the two ends of its way.
WATCH_FLIGHTS = """() => {
    self.flights = [];
    const animate = Element.prototype.animate;
    const under = (transform) => {
        const [x, y] = transform.match(/[\\d.]+/g).map(Number);
        const places = document.querySelectorAll(".pile, .meld, .bot, #hand");
        const place = [...places].find((one) => {
            const { left, right, top, bottom } = one.getBoundingClientRect();
            return left < x && x < right && top < y && y < bottom;
        });
        return place?.dataset.key ?? (place?.id || "bot");
    };
    Element.prototype.animate = function (frames, timing) {
        const card = this.className.match(/c-(\\w+) flying/)?.[1];
        if (card) flights.push([card, ...frames.transform.map(under)].join(" "));
        return animate.call(this, frames, timing);
    };
}"""


def a_telling_moment():
    """The learner's turn at a table of five. One opponent is down, and one holds a card that they took."""
    return next(
        session
        for seed in range(20)
        for session in moments(LOBA, 4, seed, 2)
        if (view := session.view).turn == 0 and view.phase == "draw" and not view.is_down
        if any(view.down) and any(map(view.known_cards, range(1, 5)))
    )


def test_opponents_sit_in_playing_order_and_show_what_anyone_could_see(new_page):
    page, session = new_page(viewport=SMALL_PHONE), a_telling_moment()
    sit(page, session, "fa")
    view, bots = session.view, page.locator(".bot")
    expect(page.locator(".who b")).to_have_text(["گرگ", "روباه", "خرس", "لاما"])
    for seat, bot in enumerate(bots.all(), 1):
        expect(bot.locator(".fan .c-back")).to_have_count(view.hand_sizes[seat])
        expect(bot.locator(".down")).to_have_count(int(view.down[seat]))
        expect(bot.locator(".taken .chip")).to_have_text(
            [NAMES[card].rstrip("SHDC") for card in view.known_cards(seat)]
        )
    assert (
        len(
            {
                page.evaluate("(face) => getComputedStyle(face).backgroundImage", face.element_handle())
                for face in bots.locator(".portrait").all()
            }
        )
        == 4
    )
    assert_in_plain_sight(page.locator("#leave"), page.locator(".who"), page.locator("#hand button"))
    expect(page.locator(".sections")).to_be_hidden()

    widths = []
    for screen in (SMALL_PHONE, DESKTOP, {"width": 1920, "height": 1080}):
        page.set_viewport_size(screen)
        expect(page.locator("#melds #piles")).to_have_count(int(screen is not SMALL_PHONE))
        # Seen from the learner's hand, play goes counter-clockwise.
        x, y = centre(page.locator("#hand"))
        angles = [atan2(y - top, left - x) % tau for left, top in map(centre, bots.all())]
        assert all(one < other for one, other in pairwise(angles))
        widths.append(page.locator("#hand .card").first.evaluate("(card) => card.offsetWidth"))
    assert widths[0] * 1.5 < widths[1] < widths[2]
    assert abs(centre(page.locator("#piles"))[0] - centre(page.locator(".cloth"))[0]) < 2
    assert_accessible(page)


def test_cards_travel_unless_less_motion_is_asked_for(new_page):
    page = new_page(viewport=DESKTOP)
    sit(page, seated(READY, round=2))
    page.evaluate(WATCH_FLIGHTS)
    page.evaluate(HOLD_THE_BOT)
    draw(page)
    choose(page, "AS")
    page.click("#discard")
    expect(page.locator(".bot[aria-current]")).to_have_count(1)
    page.evaluate("bot()")
    expect_status(page, "draw")
    own_draw, own_discard, bots_draw, *_, bots_discard = page.evaluate("flights.splice(0)")
    assert (own_draw, own_discard) == ("KC stock hand", "AS hand discards")
    assert bots_draw in ("back stock bot", "AS discards bot")
    assert bots_discard.endswith(" bot discards")
    expect(page.locator(".flying")).to_have_count(0)

    page.emulate_media(reduced_motion="reduce")
    draw(page)
    # A card that was dragged has made its journey.
    page.emulate_media(reduced_motion="no-preference")
    page.locator("#hand [data-card=QH]").drag_to(page.locator("[data-key=discards]"))
    expect_status(page, "wait")
    assert page.evaluate("flights") == []


def test_a_card_keeps_its_node_and_the_focus_when_the_hand_is_sorted(page):
    sit(page, crowded())
    expect(page.locator(".is-nearly-out")).to_have_count(4)
    for card in page.locator("#hand button").element_handles():
        card.press("o")
        expect(page.locator("#news")).to_contain_text(
            "Sorted by " + ("rank" if card.evaluate("() => (self.n = !self.n)") else "suit")
        )
        assert card.evaluate("(card) => card === document.activeElement")


def test_a_won_game_is_counted_on_the_table_and_cheered_once(new_page):
    page, rules = new_page(viewport=SMALL_PHONE), variant_for("loba", {"rounds": ["TE"]})
    session = seated(
        "9D", rules=rules, bots=2, table=["9S 9H 9C 9D 9S 9H", "2H 3H 4H 5H"], owners=[0, 0], stock="6H"
    )
    sit(page, session)
    page.evaluate(HOLD_THE_BOT)
    draw(page)
    choose(page, "6H")
    page.click("[data-key=meld-1]")
    expect_cards(page, 1)
    choose(page, "9D")
    page.click("#discard")
    expect(page.locator(".banner.is-won h3")).to_have_text("You win!")
    expect(page.locator(".confetti")).to_have_count(1)
    expect(page.locator(".own .portrait .i-crown")).to_have_count(1)
    for seat in (1, 2):
        counted = page.locator(f"[data-seat='{seat}']")
        points = list(map(int, counted.locator(".caption").all_text_contents()))
        assert len(points) == len(session.round.hands[seat])
        expect(counted.locator(".sum bdi")).to_have_text(str(sum(points)))
    assert [game["won"] for game in PROGRESS.read(page)["games"]] == [True]
    page.reload()
    expect(page.locator(".banner.is-won")).to_be_in_viewport(ratio=1)
    expect(page.locator(".confetti")).to_have_count(0)
