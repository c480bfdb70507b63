"""play/: the practice table."""

from loba.bots import BOT_LEVELS
from loba.rules.meld_types import FEWEST_PLAYERS, MELD_TYPES
from loba.rules.rule_sets import PRESETS
from loba_site.model.figures import figures
from loba_site.render.site import Site


def add(site: Site) -> None:
    seats = max(kind.seats for kind in MELD_TYPES.values())
    for language in site.languages:
        site.add_page(
            "pages/play.html",
            language,
            "play/",
            figures={name: figures(variant, language.words) for name, variant in PRESETS.items()},
            levels=BOT_LEVELS,
            bots=range(FEWEST_PLAYERS - 1, seats),
        )
