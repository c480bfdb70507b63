"""house-rules/: where the rules of the reader's table are set."""

from loba.rules.options import OPTIONS
from loba_site.model.choices import ROUNDS_OPTION, STARTS, values_of
from loba_site.model.figures import figures
from loba_site.render.site import Site


def add(site: Site) -> None:
    pictures = site.content.option_pictures
    for language in site.languages:
        words = language.words
        messages = language.starting("house.", "tables.")
        for name in pictures:
            messages[f"house.ask.{name}"] = words.plain(f"house.ask.{name}", n=values_of(OPTIONS[name])[-1])
        for name, variant in STARTS.items():
            messages[f"house.start.{name}"] = words.plain(f"house.start.{name}", **figures(variant, words))
        data = {"pictures": pictures, "examples": site.content.contract_examples, "listing": ROUNDS_OPTION}
        site.add_page("pages/house.html", language, "house-rules/", data=data | {"messages": messages})
