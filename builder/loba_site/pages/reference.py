"""rules/, glossary/ and credits/: the pages for looking things up."""

from loba.rulebook import ALL_RULES
from loba_site.glossary import GROUPS
from loba_site.site import Site


def add(site: Site) -> None:
    for language in site.languages:
        site.add_page("rules.html", language, "rules/", rules=ALL_RULES)
        site.add_page("glossary.html", language, "glossary/", groups=GROUPS)
        site.add_page("credits.html", language, "credits/")
