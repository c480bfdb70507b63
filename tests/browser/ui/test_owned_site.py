"""An owner's site, served from another host and path than its base URL."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.checks import SMALL_PHONE, address_of, assert_in_plain_sight, assert_no_sideways_scroll
from tests.owned_site import owned_site


@pytest.fixture
def site_folder():
    return owned_site()


@pytest.mark.pixels
def test_a_long_name_fits_and_a_report_names_its_page(new_page, lang):
    page = new_page(engine=False, viewport=SMALL_PHONE)
    for path in ("learn/trios/", "puzzles/four-aces/"):
        page.goto(f"{lang}/{path}")
        assert page.locator(".masthead").bounding_box()["height"] < 50
        assert_in_plain_sight(page.locator("a.switch"))
        assert_no_sideways_scroll(page)
        report = page.locator("#report-mistake")
        expect(report).to_be_visible()
        expect(report).to_have_attribute(
            "href", f"mailto:you@example.org?body={quote(address_of(page), safe='')}"
        )


def test_the_404_page_keeps_its_styles_and_leads_home(browser, site_folder, site_url):
    page = browser.new_page(
        base_url=site_url
    )  # It first asks its own host for files where the base URL has them.
    page.route("**/no/such/page", lambda route: route.fulfill(status=404, path=site_folder / "404.html"))
    page.goto("en/no/such/page")
    expect(page.locator(".doors a[lang=fa]")).to_have_attribute("href", f"{site_url}fa/")
    expect(page.locator(".spread")).to_have_css("display", "flex")
    page.close()
