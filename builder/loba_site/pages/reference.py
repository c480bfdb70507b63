"""rules/, jokers/, glossary/ and credits/: the pages for reading the rules and looking things up."""

from loba.rules.cards import BY_NAME
from loba.rules.rule_sets import rule_sets_with
from loba.rules.rulebook import DISPUTED
from loba_site.model.figures import figure_of
from loba_site.model.glossary import GROUPS
from loba_site.model.house_answers import house_answers
from loba_site.model.rule_pages import OPENERS, RuleTexts, told_sections
from loba_site.render.site import Site


def add(site: Site) -> None:
    positions = site.content.rule_positions
    at_any_table = {each.id: house_answers(each) for group in positions.jokers.values() for each in group}
    for language in site.languages:
        site.add_page(
            "pages/rules.html",
            language,
            "rules/",
            sections=told_sections(),
            openers=OPENERS,
            says=RuleTexts(language.words),
            rule_sets_with=rule_sets_with,
            positions=positions,
            figure_of=lambda name: figure_of(BY_NAME[name]),
        )
        site.add_page(
            "pages/jokers.html",
            language,
            "jokers/",
            positions=positions,
            at_any_table=at_any_table,
            disputed=DISPUTED,
        )
        site.add_page("pages/glossary.html", language, "glossary/", groups=GROUPS)
        site.add_page("pages/credits.html", language, "credits/")
