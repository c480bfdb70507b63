"""From one puzzle to the next."""

from playwright.sync_api import expect

from tests.browser.checks import address_of


def move_on(page, action=None):
    before = address_of(page)
    (action or page.locator("#next").click)()
    expect(page).not_to_have_url(before)


def choose(page, **filters):
    """Sets filters behind their button, and waits for the puzzle that they bring."""
    page.locator("#filter").click()
    expect(page.locator("[name=level] option:enabled").nth(1)).to_be_attached()
    for name, value in filters.items():
        field = page.locator(f"dialog [name={name}]")
        field.set_checked(value) if isinstance(value, bool) else field.select_option(value)
    move_on(page, page.locator("dialog .primary").click)
