"""house-rules/: where the rules of the reader's table are set."""

from loba.rules.options import OPTIONS
from loba_site.model.choices import ROUNDS_OPTION, STARTS, values_of
from loba_site.model.figures import figures
from loba_site.render.site import Site


def add(site: Site) -> None:
    pictures = site.content.option_pictures
    for language in site.languages:
        words = language.words
        asked = {f"house.ask.{name}": values_of(OPTIONS[name])[-1] for name in pictures}
        messages = {key: text for key, text in language.messages.items() if key.startswith("house.say.")}
        site.add_page(
            "pages/house.html",
            language,
            "house-rules/",
            starts={name: figures(variant, words) for name, variant in STARTS.items()},
            listing=ROUNDS_OPTION,
            pictures=pictures,
            messages=messages | {key: words.plain(key, n=most) for key, most in asked.items()},
        )
