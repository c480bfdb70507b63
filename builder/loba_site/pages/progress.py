"""progress/: what the learner has done, and the backup."""

from collections.abc import Mapping, Sequence

from loba_site.model.languages import Language
from loba_site.pages.learn import outline
from loba_site.render.site import Site

# Only this page's scripts need these, so they travel in it and not with every page.
_OWN_MESSAGES = ("overview.", "backup.", "learn.part.", "learn.optional", "puzzles.progress.intro")


def add_progress(
    site: Site,
    language: Language,
    tracked: Mapping[str, Sequence[str]],
    scheme: object,
    emblems: Mapping[str, str],
) -> None:
    """The page shares with the trainer its rules by theme, its levels and its pictures."""
    site.add_page(
        "pages/progress.html",
        language,
        "progress/",
        # What features/progress/page.tsx calls an `Outline`.
        outline={
            "lessons": [
                {"slug": each.slug, "title": each.title, "part": each.part, "optional": each.optional}
                for each in outline(site, language)
            ],
            "themes": [
                {"name": name, "emblem": emblems[name], "rules": rules} for name, rules in tracked.items()
            ],
            "scheme": scheme,
            "bots": site.content.bot_accuracy,
        },
        own_messages=language.starting(*_OWN_MESSAGES),
    )
