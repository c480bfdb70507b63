"""Finding one's way: the root page, the menu, and the home page of a new and a returning reader."""

from playwright.sync_api import expect

from loba.practice.save import write_save
from loba_site.model.languages import words_for
from tests.browser.checks import (
    SMALL_PHONE,
    assert_accessible,
    assert_in_plain_sight,
    assert_no_sideways_scroll,
)
from tests.browser.playing import READY
from tests.browser.records import record, run
from tests.browser.storage import BLOCKED, GAME, PROGRESS
from tests.sessions import seated

TILES = "#today .tile"
ADDRESSES = "(all) => all.map((each) => each.href)"
TOPS = "(all) => all.map((each) => each.offsetTop)"
BOXES = "(all) => all.map((each) => JSON.stringify(each.getBoundingClientRect()))"


def test_a_newcomer_is_offered_three_ways_in_and_then_today(new_page, lang):
    page = new_page(engine=False, viewport=SMALL_PHONE)
    page.goto(f"{lang}/")
    assert_in_plain_sight(page.locator("#read-rules, #is-it-legal, #first-round"))
    expect(page.locator("main a:visible")).to_have_count(5)
    assert_accessible(page)
    expect(page.locator("#today")).to_be_hidden()
    page.set_viewport_size({"width": 320, "height": 568})
    assert_no_sideways_scroll(page)
    page.click("#first-round")
    page.click("[data-pointed]")
    page.goto(f"{lang}/learn/trios/")
    expect(page.locator("#tally .tick").first).to_be_attached()
    page.click(".brand")
    expect(page.locator("#first-round")).to_be_hidden()
    expect(page.locator(".is-next")).to_have_attribute("id", "today-lesson")
    expect(page.locator("#today-game")).to_contain_text(words_for(lang).plain("home.today.game.first_begun"))
    page.click("#today-game")
    expect(page.locator("#game")).to_have_attribute("data-status", "play")


def test_today_is_in_place_before_any_module_and_does_not_move(new_page, lang):
    page, words = new_page(engine=False, viewport=SMALL_PHONE), words_for(lang)
    PROGRESS.put(page, record(attempts=run("trio", "w"), visited={"lesson": "trios", "at": 1}))
    GAME.put(page, write_save(seated(READY, round=2)))
    held = []
    page.route("**/assets/*/home.js", lambda route: held.append(route))
    with page.expect_request("**/assets/*/home.js"):
        page.goto(f"{lang}/", wait_until="commit")
    expect(page.locator(".footer")).to_be_visible()
    expect(page.locator(TILES).first).to_be_visible()
    expect(page.locator("#first-round")).to_be_hidden()
    expect(page.locator("#today-game .about")).to_be_empty()
    before = page.locator(TILES).evaluate_all(BOXES)

    held.pop().continue_()
    expect(page.locator("#today-game.is-next")).to_contain_text(words.plain("home.today.game.round", n=2))
    assert page.locator(TILES).evaluate_all(BOXES) == before
    expect(page.locator("#today-reviews")).to_contain_text(words.plain("home.today.reviews.due", n=1))
    expect(page.locator("#today-daily")).to_contain_text(words.plain("home.today.daily.new"))
    assert page.get_attribute("#today-lesson", "href").endswith("/learn/trios/")
    assert page.get_attribute("#today-reviews", "href").endswith("/puzzles/?review")
    assert_in_plain_sight(page.locator(TILES), page.locator("#today-test, #today-deal, #today-progress"))
    assert_accessible(page)


def test_the_root_page_leads_to_the_language_last_read_but_lets_the_reader_go_back(new_page, site_url):
    page = new_page(engine=False)
    page.goto("")
    page.click(".doors a[lang=fa]")
    page.wait_for_url(f"{site_url}fa/")
    page.go_back()
    page.click(".doors a[lang=en]")
    page.wait_for_url(f"{site_url}en/")
    page.click(".switch")
    page.wait_for_url(f"{site_url}fa/")

    later = page.context.new_page()
    later.goto("", wait_until="commit")
    later.wait_for_url(f"{site_url}fa/")
    assert_in_plain_sight(later.locator(".switch[lang=en]"))

    later.add_init_script(BLOCKED)
    later.goto("")
    later.click(".doors a[lang=en]")
    expect(later.locator("#first-round")).to_be_visible()


def test_the_bar_at_the_foot_stays_in_reach_and_holds_a_tables_tools(new_page, lang, site_url):
    page = new_page(engine=False, viewport=SMALL_PHONE)
    page.goto(f"{lang}/learn/trios/")
    opener, links = page.locator("#tools-menu summary"), page.locator("#tools-menu a")
    for leave in (lambda: page.keyboard.press("Escape"), lambda: page.mouse.click(4, 200), opener.click):
        opener.click()
        assert_in_plain_sight(links)
        leave()
        expect(links.first).to_be_hidden()
    opener.click()
    assert_no_sideways_scroll(page)
    assert len(set(page.locator(".sections > *").evaluate_all(TOPS))) == 1
    assert page.locator(".masthead > a").count() == 2
    page.mouse.wheel(0, 2000)
    assert_in_plain_sight(page.locator(".sections > a"), opener)
    assert_accessible(page)
    offered = {link.removeprefix(f"{site_url}{lang}/") for link in links.evaluate_all(ADDRESSES)}
    assert offered == {"check/", "jokers/", "score/", "teach/", "aid/", "house-rules/"}

    plain = new_page(java_script_enabled=False)
    plain.goto(page.url)
    plain.click("#tools-menu summary")
    plain.click("#tools-menu a[href$='house-rules/']")
    plain.wait_for_url(f"{site_url}{lang}/house-rules/")


def test_the_released_address_of_the_quick_start_leads_to_it(new_page, lang, site_url):
    page, plain = new_page(engine=False), new_page(java_script_enabled=False)
    page.goto(f"{lang}/#quick-start", wait_until="commit")
    plain.goto(f"{lang}/#quick-start")
    plain.click(":target")
    for each in (page, plain):
        each.wait_for_url(f"{site_url}{lang}/guides/quick-start/")
        expect(each.locator("article .scene").first).to_be_visible()
