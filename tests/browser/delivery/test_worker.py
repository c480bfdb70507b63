"""The browser's worker, with its trimmed library, answers exactly as the engine does here."""

import json
import re

from loba import judge
from loba.api.worker import CALLS
from tests.browser import hosting
from tests.browser.checks import wait_for_engine
from tests.browser.delivery.steps import BOTH_WAYS, end_the_worker, until
from tests.browser.hosting import CHECK, assert_verdict, wait_for_state
from tests.cases import CASES, DISCARD_CASES, assert_answers
from tools.browser import PROJECT
from tools.workers import in_python, in_worker

ASK_ALL = """async (calls) => {
    return JSON.stringify(await Promise.all(JSON.parse(calls).map((call) => askEngine(...call))));
}"""
AS_ON_IOS = """{
    const {compile, CompileError, Module} = WebAssembly;
    delete WebAssembly.Suspending;
    Object.assign(self, {refusals: 0, smallModules: []});
    const note = (bytes) => (bytes.length < 5000 && smallModules.push(bytes.length), bytes);
    WebAssembly.compile = (bytes) => compile(note(bytes));
    WebAssembly.Module = new Proxy(Module, {construct: (_, [bytes]) => new Module(note(bytes))});
    WebAssembly.CompileError = new Proxy(CompileError, {construct: () => (refusals++, new CompileError())});
}"""
ODD_REQUESTS = [
    None,
    [],
    {"ask": "parse", "cards": "\ud800 \U0001f0a1 \x00"},
    {"ask": "parse", "cards": "AS " * 2000},
    {"ask": "parse", "cards": "نه دل، ده خشت، بی‌بی پیک"},
    {"ask": "meld", "cards": "<script>"},
    {"ask": "score", "hand": "JK", "options": {"joker_points": 1.5}},
    {"ask": "contract", "round": 10**15, "melds": [[[[]]]]},
]


def ask_all(page, calls):
    return json.loads(page.evaluate(ASK_ALL, json.dumps(calls)))


@BOTH_WAYS
def test_the_worker_answers_as_the_engine_does_when_new_and_when_restored(page):
    page.goto(f"fa/{CHECK}")
    assert_answers_as_the_engine_does(page)
    wait_for_state(page, "snapshot", "made")
    end_the_worker(page)
    page.goto(f"en/{CHECK}")
    assert_answers_as_the_engine_does(page)
    wait_for_state(page, "snapshot", "used")


def assert_answers_as_the_engine_does(page):
    wait_for_engine(page)
    requests = [case["request"] for case in CASES + DISCARD_CASES] + ODD_REQUESTS
    answers = ask_all(page, [("judge", {"request": request}) for request in requests])
    for case, answer in zip(CASES, answers, strict=False):
        assert_answers(answer, case["expect"])
    assert answers == json.loads(json.dumps([judge(request) for request in requests]))

    # Each private call loads its modules, and tells of bad input without bringing the worker down.
    assert ask_all(page, [(call, {"unknown": []}) for call in CALLS])
    assert page.get_attribute("html", "data-engine") == "ready"
    started = "import gc, sys; gc.isenabled() and 'sitecustomize' in sys.modules"
    assert in_python(page, started) is True


@BOTH_WAYS
def test_a_link_to_a_verdict_starts_one_worker_before_the_pages_script_has_come(page, host):
    with host.holding("checker.js"):
        page.goto(f"en/{CHECK}", wait_until="commit")
        until(page, lambda: host.count(hosting.WASM))
    assert_verdict(page)
    assert [host.count(file) for file in ("/worker.js", hosting.WASM)] == [1, 1]


def test_one_module_holds_every_use_of_pyodides_private_interfaces():
    private = re.compile(r"\b_(load|make)Snapshot|makeMemorySnapshot|pyodide\._|createPyodideModule")
    folders = ("builder", "engine", "templates")
    sources = (file for folder in folders for file in (PROJECT / folder).rglob("*"))
    code = [file for file in sources if file.suffix in (".ts", ".tsx", ".mjs", ".py")]
    assert [file.name for file in code if private.search(file.read_text("utf-8"))] == ["internals.ts"]


def test_without_stack_switching_pyodide_is_kept_from_wasm_gc(page, host):
    """iOS 18 has none, and crashes on those two modules. The others only wrap a function, in few bytes."""
    host.faults["worker.js"] = hosting.after(AS_ON_IOS)
    page.goto(f"en/{CHECK}")
    assert_verdict(page)
    assert in_worker(page, "[refusals, smallModules.filter((size) => size > 64)]") == [2, []]


def test_the_engine_runs_where_the_hosts_own_policy_forbids_blobs(browser, host, site_url):
    def under_a_policy(handler, script):
        policy = {"Content-Security-Policy": "default-src 'self' 'wasm-unsafe-eval'"}
        handler.send_head(
            200, policy | {"Content-Type": "text/javascript", "Content-Length": str(len(script))}
        )
        handler.send_body(script)

    host.faults["worker.js"] = under_a_policy
    with browser.new_context() as context:  # Not ours, which fails at a breach.
        page = context.new_page()
        page.goto(f"{site_url}en/{CHECK}")
        assert_verdict(page)
        wait_for_state(page, "snapshot", "made")
        wait_for_state(page, "offline", "ready")
        assert host.count("pyodide.asm.js")
        host.unplugged = True
        end_the_worker(page)
        page.goto(f"{site_url}en/{CHECK}")
        assert_verdict(page)
