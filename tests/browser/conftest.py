"""A real browser on the built site, which is served from a sub-path. Without Chromium these tests fail."""

import os
from contextlib import suppress
from urllib.parse import urljoin

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.checks import PHONE
from tests.browser.engines import EngineHost
from tools.browser import OWN_WORKER, launch_lightest

# Only a hung page should time out, however slow the machine. PATIENCE=8 makes a failing test end sooner.
PATIENCE_MS = 3000 * int(os.environ.get("PATIENCE", 30))
expect.set_options(timeout=PATIENCE_MS / 3)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_lightest(playwright)


@pytest.fixture
def site_folder(built_site):
    return built_site


@pytest.fixture
def site_url(request, site_folder):
    """CPython answers in the engine's place, unless the test is marked `pyodide`."""
    with EngineHost(site_folder.parent, pyodide=request.node.get_closest_marker("pyodide")) as host:
        yield f"{host.url}{site_folder.name}/"
    assert not host.crashes, host.crashes[0]


@pytest.fixture
def init_scripts():
    """What runs in each page before its own scripts. A folder's conftest may add to it."""
    return []


@pytest.fixture
def sharing(request):
    """Whether pages may share one worker, as Chromium's do: `@pytest.mark.pyodide(shared=True)`.

    Otherwise each has its own, as in other browsers. Playwright's routes and `page.workers` see only those.
    """
    marker = request.node.get_closest_marker("pyodide")
    return bool(marker and marker.kwargs.get("shared"))


@pytest.fixture(params=["en", "fa"])
def lang(request):
    return request.param


@pytest.fixture
def new_page(browser, site_url, init_scripts, sharing):
    """Makes phone-sized pages, each with its own storage, whose addresses count from the site's root.

    With `engine=False` the runtime never arrives. A script error, a breach of the content policy or a
    request to another host fails the test.
    """
    contexts, faults, held = [], [], []

    def make(engine=True, **options):
        defaults = {"base_url": site_url, "viewport": PHONE, "service_workers": "block"}
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        for script in init_scripts if sharing and engine else [OWN_WORKER, *init_scripts]:
            context.add_init_script(script)
        context.on("weberror", lambda error: faults.append(error.error.stack or error.error.message))
        context.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        ours = (site_url, urljoin(site_url, "/engine/"), "data:", "blob:")
        context.on("request", lambda request: request.url.startswith(ours) or faults.append(request.url))
        if not engine:
            context.route("**/runtime/**", lambda route: held.append(route))
        return context.new_page()

    yield make
    for route in held:
        with suppress(Error):  # its page may be gone
            route.abort()
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
