"""Where the browser keeps a shared worker between pages, all tabs use one, and none depends on another."""

import pytest
from playwright.sync_api import expect

from loba import judge
from tests.app_code import in_page
from tests.browser import hosting
from tests.browser.checks import wait_for_engine
from tests.browser.delivery import steps
from tests.browser.delivery.steps import (
    NEW_WORDS,
    OLD_WORDS,
    beat_until,
    end_the_worker,
    spoil_the_meld,
    until,
)
from tests.browser.hosting import CHECK, WASM, assert_verdict, wait_for_progress, wait_for_state
from tools.workers import HEAP_BYTES, ask_devtools, in_python, in_worker, shared_workers

MELD = "askEngine('check', {ask: 'meld', cards: 'JK 4D 5D 6D', rules: 'loba'}).then(JSON.stringify)"
# The engine works out one more answer. What the worker then does in place of sending it:
AT_THE_NEXT_ANSWER = """{
    const {postMessage} = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (report) {
        if (report.type === "answer") { %s } else postMessage.call(this, report);
    };
    undefined;
}"""
MISHAPS = {
    "python breaks": "throw new Error('out of memory')",
    "it is killed": "MessagePort.prototype.postMessage = () => {}; close()",
    "it falls silent": "MessagePort.prototype.postMessage = () => {}",
}
NOTE_PORTS = (
    "self.ports = []; addEventListener('connect', (event) => ports.push(new WeakRef(event.ports[0])));"
)
LOADING_AGAIN = "states.slice(states.indexOf('ready')).includes('loading')"


@pytest.fixture
def init_scripts(init_scripts):
    return [*init_scripts, steps.NOTE_STATES]


@pytest.fixture(autouse=True)
def no_snapshot(host):
    host.faults["snapshot-worker.js"] = hosting.missing


def another_tab(page, address):
    tab = page.context.new_page()
    tab.goto(address)
    wait_for_engine(tab)
    return tab


def test_every_page_that_needs_the_engine_finds_it_running_and_others_keep_it(page, host):
    page.goto(f"en/{CHECK}")
    assert_verdict(page)
    (engine,) = shared_workers(page)
    for address in ("rules/", "score/", "learn/trios/", "puzzles/?kind=meld"):
        page.goto(f"en/{address}")
        wait_for_engine(page)
    assert hosting.answer_a_question(page) == "engine"
    page.goto("fa/play/")
    page.locator(steps.DEAL).click()
    page.wait_for_selector(steps.TABLE.format("draw"))
    assert (shared_workers(page), host.count("/worker.js")) == ([engine], 1)


@pytest.mark.parametrize(
    "browser_is",
    [
        "SharedWorker = class extends SharedWorker { constructor(url, {type}) { super(url, {type}) } }",
        "SharedWorker = function (_, {extendedLifetime}) { throw new DOMException('', 'SecurityError') }",
    ],
    ids=["would not keep it", "refuses"],
)
def test_elsewhere_a_page_has_its_own_worker_and_other_pages_none(page, host, browser_is):
    page.add_init_script(browser_is)
    page.goto(f"en/{CHECK}")
    assert_verdict(page)
    page.goto("en/rules/")
    assert page.get_attribute("html", "data-engine") == "idle"
    assert (shared_workers(page), host.count("/worker.js")) == ([], 1)


def test_a_download_goes_on_from_page_to_page_and_is_shown_on_each(new_page, host):
    host.faults.clear()  # Every file is to be saved.
    page = new_page(service_workers="allow")
    with host.holding(WASM):
        for address in (f"en/{CHECK}", "en/rules/", "fa/learn/trios/", f"fa/{CHECK}"):
            page.goto(address)
            assert wait_for_progress(page, 0.5) < 0.7
    assert_verdict(page)
    wait_for_state(page, "offline", "ready")
    assert host.count(WASM) == 1


def test_a_page_that_needs_no_engine_is_not_troubled_when_its_download_fails(page, host):
    host.faults[WASM] = hosting.standing_still
    page.goto(f"en/{CHECK}")
    wait_for_progress(page, 0.5)
    page.goto("en/rules/")
    wait_for_progress(page, 0.5)
    host.closing.set()
    wait_for_state(page, "engine", "idle")
    expect(page.locator("#engine-status")).to_be_empty()
    assert "failed" not in page.evaluate("states")


def test_tabs_of_two_languages_and_three_releases_each_get_their_own_answers(
    page, host, next_release, next_engine
):
    page.goto(f"en/{CHECK}")
    wait_for_engine(page)
    persian = another_tab(page, f"fa/{CHECK}")
    host.folder = next_release
    reworded = another_tab(page, f"en/{CHECK}")
    assert len(shared_workers(page)) == 1
    in_python(page, "import loba.api.worker as worker; del worker.CALLS['daily']")  # To know this engine by.
    host.folder = next_engine
    newest = another_tab(page, f"en/{CHECK}")
    assert len(shared_workers(page)) == 2

    tabs = [page, persian, reworded, newest]
    for _ in range(2):
        said = [tab.evaluate(MELD) for tab in tabs]
        assert [OLD_WORDS in words for words in said] == [True, False, False, True]
        assert [NEW_WORDS in words for words in said] == [False, False, True, False]
        assert "اسکالرا" in said[1]
    calls_known = [tab.evaluate("askEngine('unknown', {}).then(JSON.stringify)") for tab in tabs]
    assert ["daily" in calls for calls in calls_known] == [False, False, False, True]


def test_closing_or_freezing_a_tab_harms_no_other(page, host):
    with host.holding(WASM):
        page.goto(f"en/{CHECK}")
        wait_for_progress(page, 0.5)
        frozen, awake = page.context.new_page(), page.context.new_page()
        for tab in (frozen, awake):
            tab.goto(f"fa/{CHECK}")
            wait_for_progress(tab, 0.5)
        engine = shared_workers(page)
        page.close()
        devtools = frozen.context.new_cdp_session(frozen)
        devtools.send("Debugger.enable")
        devtools.send(
            "Debugger.pause"
        )  # Playwright keeps its pages visible, and so from the browser's freezing.
    assert_verdict(awake)
    spoil_the_meld(awake)
    seen = devtools.send("Runtime.evaluate", {"expression": "document.documentElement.dataset.engine"})
    assert seen["result"]["value"] == "loading"

    devtools.send("Debugger.disable")
    assert_verdict(frozen)
    spoil_the_meld(frozen)
    assert (shared_workers(awake), host.count(WASM)) == (engine, 1)


@pytest.mark.parametrize("mishap", MISHAPS)
def test_every_tab_gets_over_a_mishap_by_itself_and_a_move_is_made_once(page, host, mishap):
    page.clock.install()
    page.goto("en/play/")
    page.locator(steps.DEAL).click()
    page.wait_for_selector(steps.TABLE.format("draw"))
    held = page.locator(steps.HELD).count()
    checker = another_tab(page, f"fa/{CHECK}")
    assert_verdict(checker)

    in_worker(page, AT_THE_NEXT_ANSWER % MISHAPS[mishap])
    page.locator(steps.PILE.format("stock")).click()
    for tab in (page, checker):
        beat_until(tab, LOADING_AGAIN)
    if mishap == "it falls silent":  # They have joined it again, to no avail.
        beat_until(page, "localStorage['loba.engine']")
    page.wait_for_selector(steps.TABLE.format("play"))
    spoil_the_meld(checker)
    assert ["failed" in tab.evaluate("states") for tab in (page, checker)] == [False, False]
    expect(page.locator(steps.HELD)).to_have_count(held + 1)

    # A later page shares an engine again, and finds the move in storage.
    page.reload()
    page.wait_for_selector(steps.TABLE.format("play"))
    expect(page.locator(steps.HELD)).to_have_count(held + 1)
    assert not [worker for worker in page.workers if worker.url.endswith("/worker.js")]
    assert host.count(WASM) == 1


def test_requests_that_kill_each_shared_worker_are_answered_once_by_the_pages_own(page, host):
    host.faults["worker.js"] = hosting.after(
        f"if ('onconnect' in self) {AT_THE_NEXT_ANSWER % MISHAPS['it is killed']}"
    )
    requests = [{"ask": "score", "hand": f"{rank}S"} for rank in range(2, 10)]
    page.clock.install()
    page.goto("en/credits/")
    ask_all = """(app, requests) => {
        window.answers = [];
        for (const request of requests) app.ask("judge", {request}).then((answer) => answers.push(answer));
    }"""
    in_page(page, "platform/engine/client", ask_all, requests)
    for tried in (1, 2):
        until(page, lambda tried=tried: host.count("/worker.js") == tried)
        wait_for_engine(page)
        beat_until(page, "document.documentElement.dataset.engine === 'loading'")
    until(page, lambda: page.evaluate("answers.length"))
    wait_for_state(page, "snapshot", "none")
    assert page.evaluate("answers") == [judge(request) for request in requests]
    assert host.count("/worker.js") == 3


def test_a_page_comes_back_as_it_was_and_joins_again(whole_browser, host, site_url):
    host.cache_control = "max-age=600"  # Or else no page is kept.
    with whole_browser.new_page(service_workers="block") as page:
        page.goto(f"{site_url}en/{CHECK}")
        assert_verdict(page)
        page.evaluate("addEventListener('pageshow', () => history.replaceState(null, '', '#kept'))")
        page.goto(f"{site_url}en/rules/")
        wait_for_engine(page)
        end_the_worker(page)
        devtools = page.context.new_cdp_session(page)  # Playwright loses track of a page that was kept.

        def on_page(expression):
            return devtools.send("Runtime.evaluate", {"expression": expression})["result"].get("value")

        on_page("history.back()")
        until(
            page, lambda: on_page("location.hash + document.documentElement.dataset.engine") == "#keptready"
        )
        on_page(f'document.querySelector("{steps.KING_KEY}").click()')
        until(page, lambda: on_page("Boolean(document.querySelector('[data-verdict=illegal]'))"))


def test_the_heap_stays_flat_over_200_pages(page, host):
    def after(pages):
        for number in range(pages):
            page.goto(
                f"{('en', 'fa')[number % 2]}/check/?cards=JK+4D+5D+{number % 9 + 2}S", wait_until="commit"
            )
            page.wait_for_selector("[data-verdict]")
        objects = in_python(page, "import gc; gc.unfreeze(); gc.collect(); len(gc.get_objects())")
        ask_devtools(page, "HeapProfiler.collectGarbage")
        scripts = ask_devtools(page, "Runtime.getHeapUsage")["usedSize"]
        return in_worker(page, HEAP_BYTES), objects, scripts

    host.faults["worker.js"] = hosting.after(NOTE_PORTS)
    host.cache_control = "max-age=600"
    (wasm, objects, scripts), later = after(18), after(200)
    assert later[0] == wasm
    assert later[1] < objects + 100
    assert later[2] < scripts + 300_000
    assert in_worker(page, "[ports.length, ports.filter((port) => port.deref()).length]") == [218, 1]
