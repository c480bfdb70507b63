"""The chip that says which rules are in force."""


def unfold(details):
    if details.get_attribute("open") is None:
        details.locator("> summary").click()


def open_chip(page, options=False):
    unfold(page.locator(".rules-chip:visible > details"))
    if options:
        unfold(page.locator(".rules-chip:visible .fold"))


def choose_rules(page, rules):
    open_chip(page)
    page.check(f".rules-chip:visible [name=rules][value={rules}]")
