"""What the other tests rely on: a tab comes to each as new, and faults do not pass unseen."""

from urllib.parse import urljoin

import pytest

from tests.browser.checks import DESKTOP, PHONE, assert_accessible, assert_in_plain_sight
from tests.browser.profiles import INERT

STATE = """() => [
    localStorage.length, sessionStorage.length, history.length, "planted" in self, innerWidth,
    ...["print", "(prefers-color-scheme: dark)", "(prefers-reduced-motion)"]
        .map((query) => matchMedia(query).matches),
]"""


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_tab_that_is_used_again_keeps_nothing_of_the_test_before(new_page, profiles, motion):
    page = new_page(engine=False, reduced_motion=motion)
    page.add_init_script("self.planted = true")
    page.goto("en/credits/")
    page.context.new_page().goto("fa/credits/")
    page.evaluate("localStorage.left = sessionStorage.left = 1")
    page.emulate_media(media="print", color_scheme="dark", reduced_motion="reduce")
    page.set_viewport_size(DESKTOP)
    assert profiles.take_back() == []

    assert new_page(engine=False, reduced_motion=motion) is page
    assert page.context.pages == [page]
    page.reload()
    assert page.evaluate(STATE) == [0, 0, 1, False, PHONE["width"], False, False, motion == "reduce"]


@pytest.mark.parametrize(
    "change",
    [
        lambda page: page.context.route("**/*.js", lambda route: route.abort()),
        lambda page: page.on("request", print),
        lambda page: page.clock.set_fixed_time(0),
    ],
    ids=["route", "listener", "clock"],
)
def test_a_tab_that_cannot_be_put_back_is_closed(new_page, profiles, change):
    change(page := new_page(engine=False))
    assert profiles.take_back() == []
    assert page.is_closed()


def test_stray_requests_script_errors_and_breaches_are_faults(new_page, profiles, site_url):
    page = new_page()
    strays = [urljoin(site_url, "/outside"), site_url.replace("http:", "https:")]
    page.goto(INERT)
    for address in strays:
        with page.context.expect_event("requestfailed"):
            page.evaluate("(address) => void fetch(address).catch(() => {})", address)
    page.goto("en/credits/")
    with page.expect_event("pageerror"):
        page.evaluate("setTimeout(() => planted())")
    with page.expect_console_message():
        page.evaluate("document.body.setAttribute('style', 'color: red')")
    *requests, error, breach = profiles.take_back()
    assert requests == strays and "planted" in error and "Content Security" in breach


def test_an_unpainted_page_still_shows_poor_contrast_and_what_is_covered(new_page):
    page = new_page(engine=False)
    page.goto("en/credits/")
    page.evaluate("document.querySelector('main p').style.color = '#333'")
    with pytest.raises(AssertionError, match=r"dark theme.*color-contrast"):
        assert_accessible(page)
    page.evaluate("Object.assign(document.querySelector('footer').style, {position: 'fixed', inset: 0})")
    with pytest.raises(AssertionError, match="out of sight"):
        assert_in_plain_sight(page.locator("h1"))
