"""A real browser on the built site, which is served from a sub-path. Without Chromium these tests fail."""

import os
from contextlib import ExitStack
from functools import cache, partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.checks import PHONE
from tests.browser.engines import EngineHost
from tests.browser.profiles import Profiles
from tools.browser import OWN_WORKER, launch_lightest

# Only a hung page should time out, however slow the machine. PATIENCE=8 makes a failing test end sooner.
PATIENCE_MS = 3000 * int(os.environ.get("PATIENCE", 30))
expect.set_options(timeout=PATIENCE_MS / 3)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    return cache(partial(launch_lightest, playwright))


@pytest.fixture
def browser(request, chromium):
    """It loads pictures and paints only for a test that is marked `pixels`."""
    return chromium(paints=bool(request.node.get_closest_marker("pixels")))


@pytest.fixture
def site_folder(built_site):
    return built_site


@pytest.fixture(scope="session")
def host_of():
    """One host for each site and kind of engine, so that the browser's caches serve from test to test."""
    with ExitStack() as hosts:
        yield cache(lambda folder, pyodide: hosts.enter_context(EngineHost(folder, pyodide=pyodide)))


@pytest.fixture
def site_url(request, site_folder, host_of):
    """CPython answers in the engine's place, unless the test is marked `pyodide`."""
    host = host_of(site_folder, bool(request.node.get_closest_marker("pyodide")))
    host.crashes.clear()
    yield host.site_url
    assert not host.crashes, host.crashes[0]


@pytest.fixture(scope="session")
def profiles():
    return Profiles()


@pytest.fixture
def reuse(request):
    """Whether a profile may serve other tests too. Pyodide would leave its files there."""
    return not request.node.get_closest_marker("pyodide")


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
def new_page(browser, site_url, init_scripts, sharing, profiles, reuse):
    """Makes phone-sized pages, each with its own storage, whose addresses count from the site's root.

    With `engine=False` the runtime never arrives. A script error, a breach of the content policy or a
    request to another host fails the test.
    """

    def make(engine=True, **options):
        scripts = init_scripts if sharing and engine else [OWN_WORKER, *init_scripts]
        settings = {"base_url": site_url, "viewport": PHONE, "service_workers": "block"} | options
        return profiles.lend(
            browser, reuse=reuse, scripts=scripts, engine=engine, patience_ms=PATIENCE_MS, **settings
        )

    yield make
    assert profiles.take_back() == []


@pytest.fixture
def page(new_page):
    return new_page()
