"""An error of the engine, in words."""

from typing import cast

from loba.explain.blocks import row, typed
from loba.explain.explanation import Explanation
from loba.explain.melds import explain_meld
from loba.explain.reasons import reason_text
from loba.explain.words import Fact, Words
from loba.rules import rulebook
from loba.rules.cards import unspell
from loba.rules.errors import CannotJudge
from loba.rules.meld_verdict import NoSuchMeld
from loba.rules.reasons import Reason


def explain_error(error: CannotJudge, words: Words) -> Explanation:
    """Any error of the engine. A `bad_request` is told by the message `error.bad_request.<its problem>`."""
    if isinstance(error, NoSuchMeld):
        lead, verdict = words.text(f"error.{error.code}"), error.verdict
        if verdict.legal:
            return Explanation(lead, [*map(row, verdict.readings)])
        return explain_meld(verdict, words).led_by(lead)
    facts: dict[str, Fact] = {}
    for key, value in error.facts.items():
        if isinstance(value, int):
            facts[key] = value
        elif key == "allowed":
            facts[key] = typed(", ".join(map(str, cast(list[object], value))))
        elif isinstance(value, str):
            facts[key] = typed(value)
    cards = unspell(str(error.facts.get("cards", "")))
    match error.code:
        case "too_many_copies" if "rank" in error.facts:
            facts["rank"] = words.rank(str(error.facts["rank"]))
            return Explanation(words.text("error.too_many_of_rank", **facts), rules=[rulebook.PACK])
        case "too_many_copies":
            reason = Reason(error.code, rulebook.PACK, cards, (), dict(error.facts))
            return Explanation(reason_text(reason, words), rules=[reason.rule])
        case "no_such_round":
            facts["rules"] = words.rule_set_name(str(error.facts["rules"]))
        case "bad_request" if "meant" in error.facts:
            return Explanation(words.text("error.bad_request.not_bare", **facts))
        case "unknown_card" if "readings" in error.facts:
            readings = [typed(one) for one in cast(list[str], error.facts["readings"])]
            advice = words.note("error.readings", readings=words.join(readings, "or"))
            return Explanation(words.text(f"error.unclear.{error.facts['problem']}.cause", **facts), [advice])
        case "unknown_card" if "problem" in error.facts:
            key = f"error.unclear.{error.facts['problem']}"
            return Explanation(words.text(f"{key}.cause", **facts), [words.note(f"{key}.advice")])
        case "unknown_card" if "missing" in error.facts:
            return Explanation(words.text("error.missing_rank", **facts), [words.note("error.how_to_type")])
        case "unknown_card" | "missing_suit":
            return Explanation(words.text(f"error.{error.code}", **facts), [words.note("error.how_to_type")])
    if "expected" in error.facts:
        facts["expected"] = words.text(f"error.type.{error.facts['expected']}")
    case = error.facts.get("problem") or error.facts.get("what")
    return Explanation(words.text(f"error.{error.code}.{case}" if case else f"error.{error.code}", **facts))
