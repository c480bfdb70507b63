"""The sentence for each reason against a meld, a contract or a lay-off."""

from collections.abc import Sequence

from loba.explain.blocks import Block, Text, chips
from loba.explain.words import Fact, Words
from loba.rules import rulebook
from loba.rules.cards import JOKER, Cards, rank_of, unspell
from loba.rules.joker_notes import blaming
from loba.rules.meld_types import MELD_TYPES
from loba.rules.reasons import Reason

_MOST_MISSING_TO_NAME = 4
_OF_JOKERS = ("too_many_jokers", "too_many_copies", "jokers_side_by_side")
_CARD_FACTS = ("missing", "stands_for")


def reason_text(reason: Reason, words: Words) -> Text:
    """The sentence for a reason from a meld, a contract or a lay-off."""
    facts: dict[str, Fact] = {key: value for key, value in reason.facts.items() if isinstance(value, int)}
    facts |= {"cards": chips(reason.cards), "card": chips(reason.cards[:1]), "n": len(reason.cards)}
    for key, value in reason.facts.items():
        if key in _CARD_FACTS and isinstance(value, str):
            facts[key] = chips(unspell(value))
            facts[f"{key}_count"] = len(value.split())
    if reason.facts.get("rank"):
        facts["rank"] = words.rank(reason.facts["rank"])
    if reason.facts.get("suit"):
        facts["suit"] = words.suit(reason.facts["suit"])
    if reason.facts.get("colour"):
        facts["colour"] = words.colour(reason.facts["colour"])
    if _kind(reason) == "long":
        facts["kind"] = words.text(f"cards.long.{reason.facts['kind']}")
    if "absent" in reason.facts:
        facts["absent"] = words.join([*map(words.rank, reason.facts["absent"])], "or")
        facts["cards"] = chips(reason.cards[at] for at in _repeats(reason))
        facts["n"] = len(_repeats(reason))
    if "fits" in reason.facts:
        facts["fits"] = words.either(unspell(reason.facts["fits"]))
    if reason.code == "wrong_contract":
        facts |= {
            key: words.contract(MELD_TYPES[name] for name in reason.facts[key])
            for key in ("wanted", "missing")
        }
    return words.text(".".join(["verdict.reason", reason.code, *_case(reason)]), **facts)


def _kind(reason: Reason) -> str:
    """The kind of meld that a reason names, if any. The long escaleras share their sentences."""
    name: str = reason.facts.get("kind", "")
    return "long" if name and MELD_TYPES[name].is_long else name


def _case(reason: Reason) -> list[str]:
    """Which of a code's sentences fits."""
    facts = reason.facts
    match reason.code:
        case "too_few_cards":
            return ["any" if facts["have"] < 2 else _kind(reason)]
        case "too_many_cards" | "too_many_jokers":
            if facts["stage"] == "table":
                return ["table_wrap" if reason.rule == rulebook.WRAP else f"table_{facts['kind']}"]
            return ["no_joker" if facts["limit"] == 0 else _kind(reason)]
        case "mixed_ranks" | "mixed_suits" | "mixed_colours":
            return ["odd" if facts.get("rank") or facts.get("suit") or facts.get("colour") else "all"]
        case "repeated_rank":
            return ["plain" if "absent" not in facts else "long" if facts["absent"] else "long_whole"]
        case "gap":
            if len(facts["missing"].split()) > _MOST_MISSING_TO_NAME:
                return ["wide"]
            return ["joker" if facts["jokers"] else "plain"]
        case "wraps":
            return [facts.get("ace") or ("joker" if JOKER in reason.cards else "plain")]
        case "too_many_copies":
            return ["joker" if JOKER in reason.cards else "card"]
        case "wrong_contract":
            return [
                "both" if facts["missing"] and facts["unwanted"] else "short" if facts["missing"] else "extra"
            ]
        case "escalera_full":
            return ["wrap" if reason.rule == rulebook.WRAP else "plain"]
        case "jokers_side_by_side":
            return ["layoff" if "meld_places" in facts else "meld"]
        case "does_not_connect":
            return ["twin" if facts["meld_places"] else "far"]
    return []


def tell_reasons(reasons: Sequence[Reason], words: Words) -> list[Block]:
    first, *others = (reason_text(reason, words) for reason in reasons)
    return [{"say": first}, *(words.note("verdict.also", reason=text) for text in others)]


def tell_as_named(reasons: Sequence[Reason], named: Cards, words: Words) -> list[Block]:
    """A noted joker is spoken of as the card that it names, unless its fault is to be a joker."""
    return tell_reasons(
        [
            blaming(one, named) if JOKER in one.cards and one.code not in _OF_JOKERS else one
            for one in reasons
        ],
        words,
    )


def marked(reason: Reason) -> tuple[int, ...]:
    """The places to mark in a picture. In a meld that is only short, no card is wrong."""
    if "absent" in reason.facts:
        return tuple(reason.places[at] for at in _repeats(reason))
    return () if reason.code == "too_few_cards" else reason.places


def _repeats(reason: Reason) -> list[int]:
    """Which of the cards at fault repeat the rank of an earlier one. The first of each rank is wanted."""
    ranks = [*map(rank_of, reason.cards)]
    return [at for at, rank in enumerate(ranks) if rank in ranks[:at]]
