"""progress/: what the learner has done, and the backup."""

from itertools import groupby

from loba_site.model.languages import Language
from loba_site.pages.learn import outline
from loba_site.render.site import Site

# Only this page's scripts need these, so they travel in it and not with every page.
_OWN_MESSAGES = ("overview.", "backup.")


def add_progress(site: Site, language: Language, **mastery: object) -> None:
    """`mastery` is what the page shares with the trainer: its rules, levels and pictures."""
    lessons = outline(site, language)
    site.add_page(
        "pages/progress.html",
        language,
        "progress/",
        parts=[(part, list(group)) for part, group in groupby(lessons, lambda lesson: lesson.part)],
        own_messages={key: text for key, text in language.messages.items() if key.startswith(_OWN_MESSAGES)},
        **mastery,
    )
