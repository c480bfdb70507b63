"""Each language's home page, with three ways in for a newcomer, or with today for a returning reader."""

from loba.generator import PRACTISED_RULES
from loba.quiz.puzzles.levels import LEVELS
from loba_site.pages.learn import outline
from loba_site.render.site import Site


def add(site: Site) -> None:
    for language in site.languages:
        site.add_page(
            "pages/home.html",
            language,
            "",
            entries=outline(site, language),
            scheme={"levels": LEVELS, "rules": sorted(PRACTISED_RULES)},
            # Only this page's script needs these, so they stay out of the file that every page loads.
            today=language.starting("home.today."),
        )
