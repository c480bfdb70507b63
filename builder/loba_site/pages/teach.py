"""teach/ and aid/: a host's script, and what each player keeps open. Neither loads the engine."""

from loba.rules.rule_sets import LOBA
from loba.rules.rulebook import ALL_RULES
from loba_site.model.figures import figures
from loba_site.model.teaching import kit
from loba_site.render.site import Site
from loba_site.source.problems import Place

# The figures that no option changes.
_FIXED = ("trio", "escalera", "real", "jokers")


def add(site: Site) -> None:
    pictures = site.content.teaching
    for language in site.languages:
        fixed = {name: figures(LOBA, language.words)[name] for name in _FIXED}
        own = {"teach": {"kit": kit(pictures), "examples": site.content.contract_examples}, "aid": {}}
        for page, more in own.items():
            for key in language.starting(f"{page}.says."):
                if key.split(".")[3] not in ALL_RULES:
                    file = site.content.folder / "text" / language.code / "site" / f"{page}.yaml"
                    site.problems.add(Place(file), f"“{key}” must be named after the rule that it tells")
            messages = language.starting(f"{page}.", "tables.")
            data = {"pictures": pictures, "fixed": fixed, "messages": messages, **more}
            site.add_page("pages/teach.html", language, f"{page}/", name=page, data=data)
