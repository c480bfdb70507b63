"""Each language's home page, which leads with the guided round, or with today for a returning reader."""

from loba.generator import PRACTISED_RULES
from loba.quiz.puzzles.levels import LEVELS
from loba_site.pages.learn import add_article, guide_links, outline
from loba_site.render.site import Site


def add(site: Site) -> None:
    for language in site.languages:
        add_article(
            site,
            "pages/home.html",
            language,
            "",
            site.content.course.quick_start,
            demote=1,
            entries=outline(site, language),
            guides=guide_links(site, language),
            scheme={"levels": LEVELS, "rules": sorted(PRACTISED_RULES)},
            # Only this page's script needs these, so they stay out of the file that every page loads.
            today={key: text for key, text in language.messages.items() if key.startswith("home.today.")},
        )
