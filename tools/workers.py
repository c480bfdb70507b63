"""Reaches into the engine's worker, whichever way a page has taken to it. Playwright sees no shared one."""

import json
from typing import Any

from playwright.sync_api import CDPSession, Page

HEAP_BYTES = "pyodide._module.HEAPU8.length"


def _devtools(page: Page) -> CDPSession:
    assert page.context.browser
    return page.context.browser.new_browser_cdp_session()


def shared_workers(page: Page) -> list[str]:
    """DevTools' ids of those that are running for the page's site."""
    devtools = _devtools(page)
    targets = devtools.send("Target.getTargets")["targetInfos"]
    devtools.detach()
    origin = page.evaluate("location.origin")
    return [
        target["targetId"]
        for target in targets
        if target["type"] == "shared_worker" and target["url"].startswith(f"{origin}/")
    ]


def ask_devtools(page: Page, method: str, **params: object) -> Any:
    """Sends a command of DevTools' protocol to the site's one shared worker."""
    (worker,) = shared_workers(page)
    devtools = _devtools(page)
    heard: list[dict[str, Any]] = []
    devtools.on("Target.receivedMessageFromTarget", lambda event: heard.append(json.loads(event["message"])))
    session = devtools.send("Target.attachToTarget", {"targetId": worker})
    message = json.dumps({"id": 1, "method": method, "params": params})
    devtools.send("Target.sendMessageToTarget", session | {"message": message})
    while not (answers := [each for each in heard if "id" in each]):
        assert worker in shared_workers(page), f"The worker ended before it answered {method}"
    devtools.detach()
    assert "error" not in answers[0], answers[0]
    return answers[0]["result"]


def in_worker(page: Page, expression: str) -> Any:
    """The value of some JavaScript in the page's own worker, or else in the shared one."""
    if own := [worker for worker in page.workers if worker.url.endswith("/worker.js")]:
        return own[-1].evaluate(expression)
    outcome = ask_devtools(page, "Runtime.evaluate", expression=expression, returnByValue=True)
    assert "exceptionDetails" not in outcome, outcome
    return outcome["result"].get("value")


def in_python(page: Page, source: str) -> Any:
    """The last expression of some Python in the worker: text, a number or None."""
    return in_worker(page, f"pyodide.runPython({json.dumps(source)})")
