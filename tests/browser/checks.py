"""What many browser tests ask of a page."""

from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

PHONE = {"width": 360, "height": 740}
SMALL_PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 900}
AXE = Path(__file__).parents[2] / "tools/node_modules/axe-core/axe.min.js"
# Whether axe is there. From a host it comes compiled, but not every host has it, nor every policy lets it in.
FETCH_AXE = """() => "axe" in self || new Promise((resolve) => {
    const policy = document.querySelector("[http-equiv=Content-Security-Policy]").content;
    if (!/script-src[^;]*'self'/.test(policy)) return resolve(false);
    const script = Object.assign(document.createElement("script"), { src: "/engine/axe.min.js" });
    script.onload = script.onerror = () => resolve("axe" in self);
    document.head.append(script);
})"""
RULES_ON_COLOUR = ["color-contrast", "link-in-text-block"]
# Every node is checked, but only one that fails is described.
RUN_AXE = """(rules) => axe
    .run({preload: false, resultTypes: ["violations"], ...rules})
    .then((result) => result.violations)"""


def address_of(page):
    """Asks the page itself. `page.url` is the last address that Playwright has heard of, and can lag."""
    return page.evaluate("location.href")


def query(page):
    return dict(parse_qsl(urlsplit(address_of(page)).query))


def wait_for_engine(page):
    page.wait_for_selector("html[data-engine=ready]", state="attached")


def assert_accessible(page):
    """No axe violation in either theme. The dark one differs only in colours, so only they are checked."""
    if not page.evaluate(FETCH_AXE):
        page.evaluate(AXE.read_text("utf-8"))
    for theme, rules in (("light", {}), ("dark", {"runOnly": RULES_ON_COLOUR})):
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        violations = page.evaluate(RUN_AXE, rules)
        found = [
            (item["id"], node["html"], node["failureSummary"])
            for item in violations
            for node in item["nodes"]
        ]
        assert not found, f"{page.url} in the {theme} theme: {found}"


def assert_in_plain_sight(*locators):
    """Each element is wholly on the screen, with nothing over it. Nothing is scrolled to make it so."""
    unseen = """(all) => all.flatMap((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const isOnTop = (y) => element.contains(document.elementFromPoint(left + width / 2, y));
        const isSeen = height > 0 && [top + 2, top + height / 2, top + height - 2].every(isOnTop);
        return isSeen ? [] : { html: element.outerHTML.slice(0, 200), left, top, width, height };
    })"""
    for locator in locators:
        locator.first.wait_for()
        assert locator.evaluate_all(unseen) == [], f"{locator} is out of sight"


def assert_no_sideways_scroll(page):
    overflow = page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")
    assert overflow <= 0, f"{page.url} scrolls sideways by {overflow} px"
