"""teach/ and aid/. The runtime never arrives."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from loba.rules.rule_sets import LONG_CHILEAN
from loba_site.model.choices import STARTS, choice_of
from loba_site.model.languages import words_for
from tests.browser.checks import SMALL_PHONE, assert_in_plain_sight, assert_no_sideways_scroll, query
from tests.browser.chip import choose_rules
from tests.browser.house.choices import LARGEST, link_to
from tests.browser.qr import scanned
from tests.browser.storage import HOUSE

OWN = {"format": 1, "rules": "carioca", "options": {"out_bonus": 5}}


@pytest.fixture
def page(new_page):
    page = new_page(engine=False, viewport=SMALL_PHONE)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    yield page
    assert not [address for address in asked if "/runtime/" in address]


@pytest.mark.pixels
def test_the_script_goes_step_by_step_and_ends_on_the_aids_code(page, lang, site_url):
    words = words_for(lang)
    HOUSE.put(page, OWN)
    page.goto(link_to(choice_of(LONG_CHILEAN), lang, "teach"))
    step, onward, said = page.locator(".script"), page.locator("[rel=next]"), {}
    for number in range(1, 13):
        expect(page.locator(".how-far progress")).to_have_attribute("value", str(number))
        name = step.get_attribute("data-step")
        said[name] = step.inner_text()
        assert "undefined" not in said[name]
        assert_no_sideways_scroll(page)
        assert_in_plain_sight(onward, page.locator(".speech"))
        if name == "ace":
            expect(page.locator(".stamp.right")).to_have_count(2)
        if name == "agree":
            choose_rules(page, "loba")
        onward.click()
    assert words.plain("teach.says.ace.wrap") in said["ace"]
    assert words.plain("teach.says.ace.ace") not in said["ace"]
    assert words.plain("options.not_played") in said["agree"]

    page.reload()
    assert_in_plain_sight(code := page.locator(".qr"))
    assert query(page)["rules"] == "loba"
    assert scanned(code) == f"{site_url}{lang}/aid/{page.evaluate('location.search')}"
    assert HOUSE.read(page) == OWN
    page.go_back()
    expect(step).to_have_attribute("data-step", "agree")


def test_the_aid_takes_two_screens_and_prints_four_to_a_sheet(page, lang):
    for choice in [*map(choice_of, STARTS.values()), LARGEST]:
        page.emulate_media(media="screen")
        page.set_viewport_size(SMALL_PHONE)
        page.goto(link_to(choice, lang, "aid"))
        expect(page.locator(".aid:visible")).to_have_count(1)
        page.evaluate("document.fonts.ready")
        assert_no_sideways_scroll(page)
        if choice is not LARGEST:
            assert page.evaluate("document.documentElement.scrollHeight / innerHeight") <= 2, choice
        page.emulate_media(media="print")
        expect(page.locator(".aid:visible")).to_have_count(4)
        page.set_viewport_size({"width": 748, "height": 1000})  # The printed width of A4.
        assert page.locator(".aid").first.evaluate("(aid) => aid.scrollHeight <= aid.offsetHeight"), choice
    for paper in ("A4", "Letter"):
        assert len(PdfReader(io.BytesIO(page.pdf(format=paper))).pages) == 1, paper


def test_the_aid_follows_a_link_and_stores_it_only_when_asked(page):
    page.goto("en/aid/?rules=loba")
    expect(page.locator(".prices .caption:visible")).to_have_text(["7", "11", "12", "13", "14", "25"])
    expect(page.locator("#take")).to_have_count(0)
    HOUSE.put(page, OWN)
    page.goto("en/aid/?rules=chile&joker_points=30")
    expect(page.locator(".prices .caption:visible")).to_have_text(["7", "10", "10", "10", "20", "30"])
    assert HOUSE.read(page) == OWN
    page.click("#take")
    assert_in_plain_sight(page.locator(".notice.is-good"))
    assert HOUSE.read(page) == {"format": 1, "rules": "chile", "options": {"joker_points": 30}}
    page.goto("en/aid/?rules=uno")
    expect(page.locator("[data-bad-link]")).to_contain_text("uno")
    expect(page.locator(".rules-chip")).to_have_attribute("data-rules", "chile")
