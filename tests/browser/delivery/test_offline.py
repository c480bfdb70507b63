"""After one visit a language works with no network. An update mixes no versions and loses nothing."""

import json
import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser import hosting
from tests.browser.checks import address_of, assert_accessible, wait_for_engine
from tests.browser.delivery import steps
from tests.browser.delivery.steps import BOTH_WAYS, NEW_NAME, NEW_WORDS, OLD_WORDS
from tests.browser.hosting import (
    CHECK,
    ENGINE,
    WASM,
    assert_verdict,
    label,
    wait_for_progress,
    wait_for_state,
)
from tools.browser import SAVE_DATA
from tools.workers import in_python

STORED = "async () => (await (await caches.open('loba files /sub-path/')).keys()).map(({url}) => url)"
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const coming = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(coming.state)) {
        await new Promise((resolve) => coming.addEventListener("statechange", resolve, {once: true}));
    }
    return coming.state;
}"""
NOTE_ORDERS_TO_SAVE = """{
    const {postMessage} = ServiceWorker.prototype;
    window.engineAtEachOrder = [];
    ServiceWorker.prototype.postMessage = function (message, ports) {
        if (message.save) engineAtEachOrder.push(document.documentElement.dataset.engine);
        postMessage.call(this, message, ports);
    };
}"""


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


def visit(page, address):
    page.goto(address)
    wait_for_state(page, "offline", "ready")


def runtime_requests(host):
    return sorted(address.rpartition("/")[2] for address in host.requests if "/runtime/" in address)


def asset_folder(site):
    return f"assets/{next(site.glob('assets/*/site.css')).parent.name}/"


def test_after_one_visit_the_whole_language_works_with_no_network(page, host, built_site, published, lang):
    visit(page, f"{lang}/")
    expect(page.locator("#offline-status")).to_contain_text(label(page, "offline.ready"))
    other = {"en": "fa", "fa": "en"}[lang]
    assert not [address for address in host.requests if f"/{other}/" in address or f"/{other}-" in address]
    host.unplugged = True

    page.goto(f"{lang}/{CHECK}")
    assert_verdict(page)
    steps.end_the_worker(page)
    page.reload()
    assert_verdict(page)
    pages = [
        file.parent.relative_to(built_site).as_posix()
        for file in (built_site / lang).rglob("index.html")
        if file.parents[1].name != "puzzles"
    ]
    opened = page.evaluate(
        "(addresses) => Promise.all(addresses.map(async (address) => (await fetch(address)).text()))",
        [f"../../{folder}/" for folder in pages],
    )
    assert opened == [(built_site / folder / "index.html").read_text("utf-8") for folder in pages]

    # Each kind of page finds all that it asks for.
    failed = []
    page.on("requestfailed", lambda request: "ABORTED" in request.failure or failed.append(request.url))
    sections = [folder for folder in pages if folder.count("/") == 1]
    assert f"{lang}/house-rules" in sections
    for folder in (*sections, f"{lang}/play/first", f"{lang}/learn/{published.course.lessons[-1].slug}"):
        visit(page, f"{folder}/")
    assert not failed

    # One file stands in for all the pages of written puzzles.
    assert not [address for address in host.requests if re.search("/puzzles/.", address)]
    *_, puzzle = published.puzzles.values()
    page.goto(f"{lang}/puzzles/{puzzle.slug}/")
    expect(page.locator("h1")).to_have_text(puzzle.title[lang])
    page.reload()
    expect(page.locator("h1")).to_have_text(puzzle.title[lang])
    assert address_of(page).endswith(f"/puzzles/{puzzle.slug}/")
    page.goto(f"{lang}/puzzles/?daily")
    page.wait_for_url("**/puzzles/?*puzzle=*")

    page.goto(f"{lang}/check")
    expect(page.locator("#checker")).to_be_visible()
    page.goto(f"{other}/")
    assert_accessible(page)
    page.locator(f"a[lang={lang}]").click()
    wait_for_state(page, "offline", "ready")


@pytest.mark.parametrize("by_itself", [True, False])
def test_a_page_that_is_not_saved_keeps_its_address_until_the_network_is_back(page, host, by_itself):
    visit(page, "en/")
    host.unplugged = True
    page.goto("fa/rules/?rules=chile#jokers")
    expect(page.locator("h1")).to_contain_text("No connection")
    expect(page.locator(".doors")).to_have_css("display", "grid")
    assert address_of(page).endswith("/fa/rules/?rules=chile#jokers")

    host.unplugged = False
    if by_itself:
        page.evaluate("setTimeout(() => dispatchEvent(new Event('online')))")
    else:
        page.locator(".again").click()
    expect(page.locator("html[lang=fa] #jokers")).to_be_visible()
    assert address_of(page).endswith("#jokers")


def test_the_site_can_be_installed(page, lang, site_url):
    page.goto(f"{lang}/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert found["errors"] == []
    assert (manifest["lang"], manifest["display"]) == (lang, "standalone")
    assert urljoin(found["url"], manifest["start_url"]) == f"{site_url}{lang}/"
    width = "async (src) => { const i = new Image(); i.src = src; await i.decode(); return i.naturalWidth }"
    assert {page.evaluate(width, icon["src"]) for icon in manifest["icons"]} == {192, 512}


@BOTH_WAYS
def test_saving_waits_for_the_first_verdict_and_fetches_the_runtime_once(page, host):
    page.add_init_script(NOTE_ORDERS_TO_SAVE)
    with host.holding(WASM):
        page.goto(f"en/{CHECK}")
        page.wait_for_selector("html[data-offline]", state="attached")  # It has chosen to wait, or not to.
    wait_for_state(page, "offline", "ready")
    assert set(page.evaluate("engineAtEachOrder")) == {"ready"}
    assert host.count(WASM) == 1


@BOTH_WAYS
def test_the_runtimes_download_goes_on_from_one_page_to_the_next(page, host):
    with host.holding(WASM):
        page.goto("en/")
        wait_for_state(page, "offline", "saving")
        page.goto(f"en/{CHECK}")
        wait_for_progress(page, 0.5)
    assert_verdict(page)
    assert host.count(WASM) == 1


def test_with_save_data_the_size_is_shown_and_a_tap_is_awaited(page, host):
    page.add_init_script(SAVE_DATA)
    page.goto("en/check/")
    wait_for_state(page, "offline", "offered")
    offer = page.locator("#offline-status button")
    promised = float(offer.inner_text().split("(")[1].split()[0]) * 1e6
    assert not runtime_requests(host)

    before = host.bytes_sent
    offer.click()
    wait_for_state(page, "offline", "ready")
    assert host.bytes_sent - before == pytest.approx(promised, rel=0.03)
    expect(page.locator("#offline-status [role=status]")).to_be_focused()


def test_a_broken_save_is_told_and_goes_on_where_it_stopped(page, host):
    host.faults["512.png"] = hosting.cut_off
    page.goto("fa/")
    wait_for_state(page, "offline", "failed")
    expect(page.locator("#offline-status")).to_contain_text(label(page, "offline.network"))
    host.faults.clear()
    page.locator("#offline-status button").click()
    wait_for_state(page, "offline", "ready")
    assert host.count(WASM) == 1


def test_a_host_that_rewrites_pages_is_named_as_the_cause(page, host):
    def with_an_addition(handler, body):
        handler.begin(body := body + b"<!-- served by example -->", "text/html")
        handler.send_body(body)

    host.faults[".html"] = with_an_addition
    page.goto(f"fa/{CHECK}")
    assert_verdict(page)
    wait_for_state(page, "offline", "unavailable")
    expect(page.locator("#offline-status")).to_have_text(label(page, "offline.altered"))


def test_a_release_in_the_middle_of_a_save_is_not_taken_for_rewriting(page, host, next_release):
    with host.holding(WASM):  # The pages are saved after it.
        page.goto("en/")
        wait_for_state(page, "offline", "saving")
        host.folder = next_release
    wait_for_state(page, "offline", "ready")
    host.unplugged = True
    page.goto("en/")
    expect(page.locator(".brand")).to_have_text(NEW_NAME)


@pytest.mark.parametrize(
    ("browser_is", "cause"),
    [
        ("delete Navigator.prototype.serviceWorker", "unavailable"),
        (
            "navigator.serviceWorker.register = async () => { throw new DOMException('', 'SecurityError') }",
            "unavailable",
        ),
        ("Object.defineProperty(window, 'isSecureContext', {value: false})", "insecure"),
    ],
)
def test_the_footer_says_when_offline_use_is_not_to_be_had(page, browser_is, cause):
    page.add_init_script(browser_is)
    page.goto(f"fa/{CHECK}")
    assert_verdict(page)
    wait_for_state(page, "offline", "unavailable")
    expect(page.locator("#offline-status")).to_have_text(label(page, f"offline.{cause}"))


def test_an_update_leaves_an_open_page_alone_and_then_replaces_it_whole(page, host, built_site, next_release):
    old, new = asset_folder(built_site), asset_folder(next_release / built_site.name)
    visit(page, f"en/{CHECK}")
    page.evaluate("window.untouched = true")
    host.folder = next_release
    host.requests.clear()
    assert page.evaluate(UPDATE) == "activated"
    assert not runtime_requests(host)
    host.unplugged = True

    second = page.context.new_page()
    asked = []
    second.on("request", lambda request: asked.append(request.url))
    visit(second, f"en/{CHECK}")
    assert_verdict(second)
    expect(second.locator(".brand")).to_have_text(NEW_NAME)
    expect(second.locator("[data-verdict]")).to_contain_text(NEW_WORDS)
    assert [url for url in asked if new in url] and not [url for url in asked if old in url]

    # The old page can still start an engine afresh, from files that the host no longer has.
    page.bring_to_front()
    steps.end_the_worker(page)
    page.evaluate("for (const type of ['pagehide', 'pageshow']) dispatchEvent(new Event(type))")
    wait_for_engine(page)
    steps.spoil_the_meld(page)
    page.locator(steps.CARDS_FIELD).fill("JK 4S 5S 6S")
    expect(page.locator("[data-verdict=legal]")).to_contain_text(OLD_WORDS)
    assert page.evaluate("untouched")

    page.close()
    visit(second, "en/")
    assert not [url for url in second.evaluate(STORED) if old in url]


def test_a_new_engine_is_all_of_the_runtime_that_is_fetched_and_it_gets_a_new_snapshot(
    page, host, next_engine
):
    visit(page, f"en/{CHECK}")
    wait_for_state(page, "snapshot", "made")
    host.folder = next_engine
    host.requests.clear()
    assert page.evaluate(UPDATE) == "activated"

    steps.end_the_worker(page)
    page.goto(f"en/{CHECK}")
    assert_verdict(page)
    assert in_python(page, "import loba.added; loba.added.ANSWER") == 42
    wait_for_state(page, "snapshot", "made")
    assert runtime_requests(host) == [ENGINE, "manifest.json"]


def test_an_update_keeps_progress_and_lets_a_game_go_on(page, host, next_release):
    visit(page, "en/puzzles/?kind=meld")
    page.locator("[data-choice=legal]").click()
    page.goto("en/play/")
    page.locator(steps.DEAL).click()
    page.wait_for_selector(steps.TABLE.format("draw"))
    host.folder = next_release
    assert page.evaluate(UPDATE) == "activated"
    host.unplugged = True

    page.locator(steps.PILE.format("stock")).click()
    page.wait_for_selector(steps.TABLE.format("play"))
    stored, hand = page.evaluate("({...localStorage})"), page.locator("#hand").inner_html()
    assert stored.keys() >= {"loba.progress", "loba.game"}
    page.goto("en/play/")
    expect(page.locator(".brand")).to_have_text(NEW_NAME)
    page.wait_for_selector(steps.TABLE.format("play"))
    assert (page.evaluate("({...localStorage})"), page.locator("#hand").inner_html()) == (stored, hand)


@pytest.mark.parametrize("misbehaviour", [hosting.cut_off, hosting.one_bit_wrong])
def test_half_an_update_changes_nothing(page, host, next_release, misbehaviour):
    visit(page, "en/")
    host.faults["site.css"] = misbehaviour
    host.folder = next_release
    assert page.evaluate(UPDATE) == "redundant"
    host.unplugged = True
    visit(page, "en/")
    expect(page.locator(".brand")).to_have_text("Loba")
    expect(page.locator("body")).to_have_css("display", "flex")


def test_a_reload_shows_the_newest_page(page, host, next_release):
    visit(page, "en/")
    host.faults["sw.js"] = hosting.missing
    host.folder = next_release
    page.goto("en/")
    expect(page.locator(".brand")).to_have_text("Loba")
    page.reload()
    expect(page.locator(".brand")).to_have_text(NEW_NAME)


def test_an_author_always_sees_the_newest_page(browser, host, site_url, next_release):
    with browser.new_context(base_url=site_url.replace("site.localhost", "127.0.0.1")) as context:
        page = context.new_page()
        visit(page, "en/")
        host.faults["sw.js"] = hosting.missing
        host.folder = next_release
        page.goto("en/")
        expect(page.locator(".brand")).to_have_text(NEW_NAME)
