"""The browser's worker, with its trimmed library, answers exactly as the engine does here."""

import json

from loba import judge
from loba.page import CALLS
from tests.browser.checks import wait_for_engine
from tests.browser.hosting import CHECK
from tests.cases import CASES, assert_answers

ASK_ALL = """async (calls) => {
    const {ask} = await import(document.querySelector("[href$='engine/client.js']").href);
    return JSON.stringify(await Promise.all(JSON.parse(calls).map(([call, fields]) => ask(call, fields))));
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


def test_the_worker_answers_as_the_engine_does(page):
    page.goto(f"fa/{CHECK}")
    wait_for_engine(page)

    requests = [case["request"] for case in CASES] + ODD_REQUESTS
    answers = ask_all(page, [("judge", {"request": request}) for request in requests])
    for case, answer in zip(CASES, answers, strict=False):
        assert_answers(answer, case["expect"])
    assert answers == json.loads(json.dumps([judge(request) for request in requests]))

    # Each private call loads its modules, and tells of bad input without bringing the worker down.
    assert ask_all(page, [(call, {"unknown": []}) for call in CALLS])
    assert page.get_attribute("html", "data-engine") == "ready"
    installer = "import importlib.metadata as m; m.distribution('loba').read_text('INSTALLER')"
    assert page.workers[0].evaluate("(source) => pyodide.runPython(source)", installer) == "micropip"
