"""The scripts that give a page's own scripts their words."""

from loba_site.exports.house_terms import house_terms
from loba_site.model.content import Content
from loba_site.model.languages import Language
from loba_site.render.compact import compact_json
from loba_site.render.drawing import rule_links

# A lesson has a budget, so it is spared the labels that only other pages' scripts use.
LESSON_LABELS = ("cite.", "common.", "course.", "offline.", "question.", "rule.", "status.", "storage.")
# The engine's messages that scripts need too, to name cards and write numbers.
_OF_THE_ENGINE = ("language.", "cards.")


def label_scripts(content: Content, language: Language) -> dict[str, str]:
    """Every page loads `page`. `more`, `house`, `score` and `play` add to what it leaves."""

    def starting(prefixes: tuple[str, ...], messages: dict[str, str]) -> dict[str, str]:
        return {key: text for key, text in messages.items() if key.startswith(prefixes)}

    labels = language.messages_for("page")
    common = starting(LESSON_LABELS, labels) | starting(_OF_THE_ENGINE, language.messages_for("engine"))
    score, play = starting(("score.",), labels), starting(("play.",), labels)
    more = {key: text for key, text in labels.items() if not (key in common or key in score or key in play)}
    house = starting(("options.",), dict(language.messages))
    page = {"lang": language.code, "messages": common, "rules": rule_links(content.lesson_of)}
    return {
        "page": f"self.lobaText={compact_json(page)}",
        "more": f"Object.assign(lobaText.messages,{compact_json(more)})",
        "score": f"Object.assign(lobaText.messages,{compact_json(score)})",
        "play": f"Object.assign(lobaText.messages,{compact_json(play)})",
        "house": f"Object.assign(lobaText.messages,{compact_json(house)});"
        f"self.lobaHouse={compact_json(house_terms(language.words))}",
    }
