"""The scripts that give a page's own scripts their words."""

from loba_site.exports.house_terms import house_terms
from loba_site.model.content import Content
from loba_site.model.languages import Language
from loba_site.render.compact import compact_json
from loba_site.render.drawing import rule_links

# Every page gets these.
SHARED_LABELS = ("cite.", "common.", "course.", "offline.", "question.", "rule.", "status.", "storage.")
# What an entry of app/entries/pages/ gets besides. A test holds it against the sources.
OWN_LABELS = {
    "checker": ("check.", "discards."),
    "exam": ("themes.", "trainer."),
    "first": ("play.",),
    "play": ("play.", "check.ask.discards", "discards."),
    "progress": ("progress.", "themes."),
    "score": ("score.",),
    "themes": ("progress.",),
    "trainer": ("progress.", "themes.", "trainer."),
}
# The engine's messages that scripts need too, to name cards and write numbers.
_OF_THE_ENGINE = ("language.", "cards.")


def label_scripts(content: Content, language: Language) -> dict[str, str]:
    """Every page loads `page`. `house`, and the script that is named for its entry, add to it."""

    def adding(*prefixes: str, messages: dict[str, str]) -> str:
        return f"Object.assign(lobaText.messages,{compact_json(_starting(prefixes, messages))});"

    labels = language.messages_for("page")
    shared = _starting(SHARED_LABELS, labels) | _starting(_OF_THE_ENGINE, language.messages_for("engine"))
    page = {"lang": language.code, "messages": shared, "rules": rule_links(content.lesson_of)}
    terms = f"self.lobaHouse={compact_json(house_terms(language.words))}"
    return {
        "page": f"self.lobaText={compact_json(page)}",
        "house": adding("options.", messages=language.messages) + terms,
        **{f"for-{entry}": adding(*own, messages=labels) for entry, own in OWN_LABELS.items()},
    }


def _starting(prefixes: tuple[str, ...], messages: dict[str, str]) -> dict[str, str]:
    return {key: text for key, text in messages.items() if key.startswith(prefixes)}
