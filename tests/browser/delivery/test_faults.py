"""When the engine cannot run, the page says why in its own language, and a retry keeps what it has."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tests.app_code import in_page
from tests.browser import hosting
from tests.browser.checks import assert_accessible, assert_no_sideways_scroll, wait_for_engine
from tests.browser.delivery import steps
from tests.browser.delivery.steps import BOTH_WAYS, OWN_WAY, beat_until, crash, retry
from tests.browser.hosting import (
    CHECK,
    ENGINE,
    LIBRARY,
    WASM,
    assert_verdict,
    label,
    wait_for_progress,
    wait_for_state,
)
from tools import budgets
from tools.workers import in_worker

CLIENT = "platform/engine/client"
ASK = """app.ask("judge", {request: {ask: "score", hand: "2S"}}).catch((error) => error.fault)"""
# The worker's clock then beats only when it is told to.
HAND_WOUND = hosting.after(
    "self.setInterval = (beat) => { self.beatFor = (seconds) => { while (seconds--) beat() } };"
)
# Chrome 90 lacks these, which platform/polyfills.ts makes good, and cannot run the engine.
AS_OLD_AS_ANY = """delete Object.hasOwn; delete Array.prototype.at; delete String.prototype.at;
delete self.structuredClone; delete self.reportError; delete self.WebAssembly"""


def assert_told(page, fault):
    wait_for_state(page, "engine", "failed")
    expect(page.get_by_role("alert")).to_contain_text(label(page, f"status.fault.{fault}"))


def dying(handler, script):
    handler.begin(script := b"throw new Error('out of memory')", "text/javascript")
    handler.send_body(script)


@BOTH_WAYS
@pytest.mark.parametrize(
    ("lang", "file", "misbehaviour", "fault", "service_workers"),
    [
        ("en", WASM, hosting.missing, "missing", "block"),
        ("fa", ENGINE, hosting.missing, "missing", "block"),
        ("fa", WASM, hosting.replaced_by_a_page, "damaged", "block"),
        ("en", ENGINE, hosting.one_bit_wrong, "damaged", "allow"),
        ("fa", WASM, hosting.cut_off, "network", "allow"),
        ("en", "unpacker.js", hosting.cut_off, "network", "block"),
        ("en", "en-engine.json", hosting.replaced_by_a_page, "damaged", "block"),
        ("fa", "worker.js", hosting.missing, "network", "block"),
    ],
)
def test_a_bad_download_is_told_and_only_it_is_repeated(
    new_page, host, lang, file, misbehaviour, fault, service_workers
):
    host.faults[file] = misbehaviour
    page = new_page(service_workers=service_workers)
    if service_workers == "allow":
        # Without cards the engine waits for the service worker, and goes through it.
        page.goto(f"{lang}/check/")
        page.wait_for_selector("html:not([data-engine=idle])", state="attached")
        page.locator(steps.CARDS_FIELD).fill("JK 4D 5D 6D")
    else:
        page.goto(f"{lang}/{CHECK}")
    assert_told(page, fault)

    host.faults.clear()
    retry(page)
    assert_verdict(page)
    expect(page.locator("#engine-status")).to_be_empty()
    expect(page.locator("#engine-status")).to_be_focused()
    assert [host.count(other) for other in (WASM, ENGINE, LIBRARY) if other != file] in ([1, 1], [1, 1, 1])


def test_where_no_hash_can_be_checked_the_files_own_checksum_finds_the_damage(new_page, host):
    """Plain HTTP has no `crypto.subtle`."""
    host.faults["worker.js"] = hosting.after(
        "delete Crypto.prototype.subtle; delete WorkerGlobalScope.prototype.caches;"
    )
    host.faults[ENGINE] = hosting.one_bit_wrong
    page = new_page(service_workers="block")
    with page.expect_console_message(lambda message: "will not unpack" in message.text):
        page.goto(f"en/{CHECK}")
    assert_told(page, "damaged")

    del host.faults[ENGINE]
    retry(page)
    assert_verdict(page)
    assert [host.count(file) for file in (ENGINE, WASM)] == [2, 1]


@pytest.mark.parametrize(
    ("file", "misbehaviour", "fault", "sharing"),
    [
        (WASM, hosting.missing, "missing", True),
        (WASM, hosting.replaced_by_a_page, "damaged", True),
        (WASM, hosting.cut_off, "network", True),
        (ENGINE, hosting.missing, "missing", True),
        ("worker.js", dying, "crashed", False),
        (None, None, "unsupported", True),
    ],
)
def test_what_needs_no_engine_works_through_any_fault(page, host, file, misbehaviour, fault):
    if file:
        host.faults[file] = misbehaviour
    else:
        page.add_init_script(AS_OLD_AS_ANY)
    page.goto("fa/learn/trios/")
    assert_told(page, fault)
    assert hosting.answer_a_question(page) == "build"

    page.goto("fa/puzzles/?kind=meld")
    assert_told(page, fault)
    for _ in range(2):
        title = page.locator("h1").inner_text()
        assert hosting.answer_a_question(page) == "build"
        page.locator(steps.NEXT_PUZZLE).click()
        expect(page.locator("h1")).not_to_have_text(title)

    page.goto("fa/score/")
    for control in steps.SCORING_A_KING_AND_A_JOKER:
        page.locator(control).click()
    expect(page.locator(steps.FIRST_TOTAL).first).to_have_text("۳۸")


def test_a_file_of_the_wrong_type_does_no_harm(page, host):
    host.faults |= {WASM: hosting.typed_as_text, "pyodide.js": hosting.typed_as_text}
    page.goto(f"en/{CHECK}")
    assert_verdict(page)


def test_a_link_that_stands_still_is_a_fault_and_coming_online_retries(page, host):
    host.faults |= {WASM: hosting.standing_still, "worker.js": HAND_WOUND}
    page.goto(f"fa/{CHECK}")
    wait_for_progress(page, 0.5)
    in_worker(page, "beatFor(20)")
    assert_told(page, "network")
    host.faults.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    assert_verdict(page)


def test_a_download_may_take_any_time_while_it_moves(page, host):
    may_send = threading.Semaphore(0)

    def in_quarters(handler, body):
        handler.begin(body)
        for quarter in range(4):
            may_send.acquire(timeout=90)
            handler.send_body(body[len(body) * quarter // 4 : len(body) * (quarter + 1) // 4])

    host.faults |= {WASM: in_quarters, "worker.js": HAND_WOUND}
    page.goto(f"en/{CHECK}")
    for beyond in (0.35, 0.55, 0.75):  # The wasm is three quarters of the whole.
        may_send.release()
        wait_for_progress(page, beyond)
        in_worker(page, "beatFor(19)")
    may_send.release()
    assert_verdict(page)
    assert host.count(WASM) == 1


def test_a_slow_download_shows_progress(page, host):
    with host.holding(WASM):
        page.goto(f"fa/{CHECK}")
        assert wait_for_progress(page, 0.5) < 0.7
        expect(page.locator("#engine-status")).to_contain_text(re.compile("[۰-۹]٫[۰-۹] مگابایت"))
        assert_accessible(page)
    assert_verdict(page)


def test_the_progress_bar_counts_what_a_host_that_compresses_nothing_sends(page, host, built_site):
    host.compressing = False
    with host.holding(WASM):
        page.goto(f"fa/{CHECK}")
        bar = page.locator("#engine-status").get_by_role("progressbar")
        withheld = (next(built_site.rglob(f"*{WASM}")).stat().st_size + 1) // 2
        fetched = sum(file.stat().st_size for file in budgets.runtime_files(built_site))
        total = fetched + next(built_site.rglob("fa-engine.json")).stat().st_size
        expect(bar).to_have_js_property("max", total)
        expect(bar).to_have_js_property("value", total - withheld)
    assert_verdict(page)
    asked = [host.folder / address.lstrip("/") for address in host.requests if "/runtime/" in address]
    assert sorted(asked) == sorted(budgets.runtime_files(built_site))


@OWN_WAY
def test_a_worker_that_throws_is_replaced_without_a_download(page, host):
    host.faults["snapshot-worker.js"] = hosting.missing
    page.goto(f"en/{CHECK}")
    assert_verdict(page)
    crash(page)
    assert_told(page, "crashed")

    retry(page)
    wait_for_engine(page)
    steps.spoil_the_meld(page)
    assert [host.count(file) for file in (WASM, ENGINE, LIBRARY)] == [1, 1, 1]


@OWN_WAY
def test_a_worker_that_dies_silently_in_mid_request_is_noticed_and_asked_nothing_until_a_retry(page, host):
    host.faults["snapshot-worker.js"] = hosting.missing
    page.clock.install()
    page.goto("fa/credits/")
    assert in_page(page, CLIENT, f"(app) => {ASK}")["points"] == 2
    in_worker(page, "void (self.postMessage = ({type}) => type === 'answer' && close())")
    page.evaluate(f"() => {{ {ASK}.then((fault) => window.fault = fault) }}")
    beat_until(page, "window.fault", most=12)
    assert page.evaluate("fault") == page.evaluate(ASK) == "crashed"
    assert page.evaluate(f"app.retry(), {ASK}")["points"] == 2


def test_where_no_worker_can_run_at_all_the_reader_is_told_after_both_ways_were_tried(page, host):
    host.faults["worker.js"] = dying
    page.clock.install()
    page.goto(f"fa/{CHECK}")
    beat_until(page, "document.documentElement.dataset.engine === 'failed'")
    assert_told(page, "crashed")
    assert host.count("/worker.js") == 2


@OWN_WAY
def test_a_damaged_copy_on_the_device_is_fetched_again(new_page, host):
    page = new_page(service_workers="allow")
    page.goto(f"en/{CHECK}")
    wait_for_state(page, "offline", "ready")
    wait_for_state(page, "snapshot", "made")
    assert page.evaluate(hosting.ROT, "stdlib.zip") == 2  # As it came, and unpacked.
    page.reload()
    assert_verdict(page)
    assert (host.count(LIBRARY), host.count(WASM)) == (2, 1)


@pytest.mark.parametrize(
    ("lang", "ageing"),
    [("en", "delete globalThis.WebAssembly"), ("fa", "WebAssembly.validate = () => false")],
)
def test_a_browser_that_cannot_run_the_engine_is_told_and_never_downloads_it(new_page, host, lang, ageing):
    page = new_page(service_workers="allow")
    page.add_init_script(ageing)
    page.goto(f"{lang}/{CHECK}")
    assert_told(page, "unsupported")
    assert_accessible(page)
    assert_no_sideways_scroll(page)

    page.get_by_role("button", name=label(page, "status.hide")).click()
    page.get_by_role("button", name=label(page, "status.load_again")).click()
    assert_told(page, "unsupported")
    wait_for_state(page, "offline", "ready")
    expect(page.locator("#offline-status")).to_contain_text(label(page, "offline.ready_without_judge"))
    assert not [address for address in host.requests if "/runtime/" in address]


def test_opened_from_a_file_a_page_says_how_to_serve_it(browser, built_site, lang):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((built_site / "index.html").as_uri())
        expect(page.locator(f".from-disk [lang={lang}]")).to_be_visible()
        page.locator(f".doors a[lang={lang}]").click()
        expect(page).to_have_url((built_site / lang / "index.html").as_uri())
        expect(page.locator(".from-disk")).to_contain_text("http.server")
        expect(page.locator(".from-disk p")).to_have_attribute("lang", lang)
        expect(page.locator("body")).to_have_css("display", "flex")
