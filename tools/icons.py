"""Draws the installed app's icons from the favicon. Run `python -m tools.icons` after changing that."""

from playwright.sync_api import sync_playwright

from loba_site.render.art import favicon
from loba_site.source.files import TEMPLATES
from tools.programs import locate

# The margin is what a phone may cut away when it makes the icon round.
PAGE = '<body style="margin: 0; padding: 12vw; background: #0f4a38">{}</body>'

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=locate("chromium"))
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(PAGE.format(favicon()))
        page.screenshot(path=TEMPLATES / "art" / f"icon-{size}.png")
