"""What the other tests rely on: a tab comes to each as new, and faults do not pass unseen."""

import pytest

from tests.browser.checks import DESKTOP, PHONE, assert_accessible, assert_in_plain_sight
from tests.browser.profiles import INERT

STATE = """() => [
    localStorage.length, sessionStorage.length, history.length, "planted" in self, innerWidth,
    ...["print", "(prefers-color-scheme: dark)"].map((query) => matchMedia(query).matches),
]"""


def test_a_tab_that_is_used_again_keeps_nothing_of_the_test_before(new_page, profiles):
    page = new_page(engine=False)
    page.add_init_script("self.planted = true")
    page.goto("en/credits/")
    page.context.new_page().goto("fa/credits/")
    page.evaluate("localStorage.left = sessionStorage.left = 1")
    page.emulate_media(media="print", color_scheme="dark")
    page.set_viewport_size(DESKTOP)
    assert profiles.take_back() == []

    assert new_page(engine=False) is page
    assert page.context.pages == [page]
    page.reload()
    assert page.evaluate(STATE) == [0, 0, 1, False, PHONE["width"], False, False]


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


def test_stray_requests_script_errors_and_breaches_are_faults(page, profiles, host_of, site_folder):
    host = host_of(site_folder, False)
    strays = [f"{host.url}outside", host.site_url.replace("//site.", "//other.")]
    page.goto(INERT)
    for address in strays:
        page.evaluate("(address) => fetch(address).then(() => {}, () => {})", address)
    assert host.faults == [f"A request for {address}" for address in strays]
    host.faults.clear()

    page.goto("en/credits/")
    with page.expect_event("pageerror"):
        page.evaluate("setTimeout(() => planted())")
    with page.expect_console_message():
        page.evaluate("document.body.setAttribute('style', 'color: red')")
    error, breach = profiles.take_back()
    assert "planted" in error and "Content Security" in breach


def test_an_unpainted_page_still_shows_poor_contrast_and_what_is_covered(new_page):
    page = new_page(engine=False)
    page.goto("en/credits/")
    page.evaluate("document.querySelector('main p').style.color = '#333'")
    with pytest.raises(AssertionError, match=r"dark theme.*color-contrast"):
        assert_accessible(page)
    page.evaluate("Object.assign(document.querySelector('footer').style, {position: 'fixed', inset: 0})")
    with pytest.raises(AssertionError, match="out of sight"):
        assert_in_plain_sight(page.locator("h1"))
