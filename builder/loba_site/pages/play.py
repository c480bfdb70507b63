"""play/: the practice table."""

from loba.bots import BOT_LEVELS
from loba.practice.narration import ANIMALS
from loba.rules.rule_sets import PRESETS
from loba_site.model.figures import figures
from loba_site.render.site import Site


def add(site: Site) -> None:
    for language in site.languages:
        words = language.words
        offer = {
            "intro": words.plain("setup.intro"),
            "levels": BOT_LEVELS,
            "opponents": [(animal, words.plain(f"table.name.{animal}")) for animal in ANIMALS],
            "about": {
                name: words.plain(f"setup.about.{name}", **figures(variant, words))
                for name, variant in PRESETS.items()
            },
        }
        site.add_page("pages/play.html", language, "play/", offer=offer)
