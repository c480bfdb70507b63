"""rules/, glossary/ and credits/: the pages for looking things up."""

from loba.rules.rule_sets import rule_sets_with
from loba.rules.rulebook import DISPUTED, RULINGS, SECTIONS
from loba_site.model.glossary import GROUPS
from loba_site.model.house_answers import house_answers
from loba_site.model.rule_pages import RuleTexts
from loba_site.render.site import Site


def add(site: Site) -> None:
    tables, positions = site.content.tables, site.content.rule_positions
    at_any_table = {each.id: house_answers(each) for group in positions.jokers.values() for each in group}
    # Under a rule stand the points or the rounds that it sets, from the first rule set that has it.
    points_under: dict[str, str] = {}
    rounds_under: dict[str, tuple[str, int]] = {}
    for name, table in tables.items():
        points_under.setdefault(table.variant.points.rule, name)
        for number, plan in enumerate(table.variant.rounds, 1):
            rounds_under.setdefault(plan.rule, (name, number))
    for language in site.languages:
        site.add_page(
            "pages/rules.html",
            language,
            "rules/",
            sections=SECTIONS,
            says=RuleTexts(language.words),
            rule_sets_with=rule_sets_with,
            positions=positions,
            at_any_table=at_any_table,
            points_under=points_under,
            rounds_under=rounds_under,
            rulings=RULINGS,
            disputed=DISPUTED,
        )
        site.add_page("pages/glossary.html", language, "glossary/", groups=GROUPS)
        site.add_page("pages/credits.html", language, "credits/")
