"""Takes the README's screenshots: `python -m tools.screenshots`."""

import json
from random import Random
from typing import NamedTuple

from loba.game import new_game
from loba.practice.save import write_save
from loba.practice.session import Session
from loba.rules.rule_sets import LOBA
from tools.browser import PATIENCE_MS, PROJECT, built_site, chromium
from tools.careless import careless_round
from tools.host import Host

_SEED = 5


class Picture(NamedTuple):
    address: str
    tap: str | None
    shows: str  # matches once there is something to see
    size: tuple[int, int] = (360, 740)
    scale: float = 1.5


_PICTURES = {
    "docs/puzzle.png": Picture(
        "en/puzzles/?puzzle=meld&cards=KH+AH+2H+JK", "[data-choice=legal]", "[data-verdict]"
    ),
    "docs/first-round.png": Picture("fa/play/first/", None, "#hand [data-card]"),
    "docs/round-review.png": Picture("en/play/", "#show-better", "#decision-answer .verdict"),
}


def _lost_round() -> str:
    """A save, for the table to review."""
    game = new_game(LOBA, 2, _SEED, 2)
    ended = careless_round(game.round, Random(_SEED), [0])[-1]
    return json.dumps(write_save(Session(game._replace(round=ended), ("strong",))))


def main() -> None:
    with built_site() as site, Host(site) as host, chromium() as browser:
        for file, (address, tap, shows, (width, height), scale) in _PICTURES.items():
            page = browser.new_page(
                viewport={"width": width, "height": height},
                device_scale_factor=scale,
                reduced_motion="reduce",
                service_workers="block",
            )
            page.set_default_timeout(PATIENCE_MS)
            page.add_init_script(f"localStorage['loba.game'] = {json.dumps(_lost_round())}")
            page.goto(host.url + address)
            if tap:
                page.wait_for_selector(tap)
                page.press(tap, "Enter")
            page.wait_for_selector(shows)
            page.evaluate("document.fonts.ready.then(() => document.activeElement.blur())")
            page.wait_for_timeout(1000)  # for the page to finish scrolling
            page.screenshot(path=PROJECT / file)


if __name__ == "__main__":
    main()
