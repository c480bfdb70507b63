"""The picture of each house option: cards that the engine treats one way without it, and another with it."""

from collections.abc import Callable, Mapping
from pathlib import Path

from loba.explain.blocks import faces
from loba.game import Discard, new_game, play, position
from loba.quiz.bases.yes_no import YesNoQuestion
from loba.quiz.kinds.points import PointsQuestion
from loba.rules.cards import Cards, unspell
from loba.rules.errors import CannotJudge, Json
from loba.rules.meld_types import FEWEST_PLAYERS
from loba.rules.options import OPTIONS, Option
from loba.rules.rule_sets import DEFAULT_RULE_SET, RULE_SETS, variant_for
from loba.rules.variant import Variant
from loba_site.model.choices import values_of
from loba_site.model.figures import figure_of
from loba_site.model.languages import Language
from loba_site.model.option_files import FOLDER, lacking_fields, option_files
from loba_site.model.questions import read_example
from loba_site.model.rule_positions import picture_of
from loba_site.source.fields import Reader
from loba_site.source.problems import Place, Problems
from loba_site.source.records import Record, as_data

_OWN_FIELDS = ("try", "without", "with")

# What each side of a picture is judged under, by the field that holds its answer.
_Sides = Mapping[str, Variant]
_Count = Callable[[Cards, Variant], int]
_Draw = Callable[[Cards, int, int], list[Json]]  # a hand, with the counts without and with the option


def load_option_pictures(
    content: Path, languages: Mapping[str, Language], problems: Problems
) -> dict[str, Json]:
    """By option, as features/house/picture.tsx draws it. An option must have its sentences too."""
    files = option_files(content, list(languages), Problems())  # loading the languages reported any slip
    pictures = {}
    for name, option in OPTIONS.items():
        if not (file := content / FOLDER / f"{name}.yaml").exists():
            problems.add(Place(file), f"this file is missing; the engine has the option “{name}”")
        if name not in files:
            continue
        fields = Reader(files[name].record, problems)
        for field in lacking_fields(name, {key for each in languages.values() for key in each.messages}):
            problems.add(fields.place, f"“{field}” is missing under each language")
        if values_of(option) and (part := fields.part("picture")) and (picture := _read(option, part)):
            pictures[name] = picture
    return pictures


def _read(option: Option, fields: Reader) -> Json | None:
    rules = fields.one_of("rules", RULE_SETS) if "rules" in fields else DEFAULT_RULE_SET
    tried = fields.record.get("try", values_of(option)[-1])
    try:
        sides = {"without": variant_for(rules, {}), "with": variant_for(rules, {option.name: tried})}
    except CannotJudge:
        fields.complain("try" if "try" in fields else "rules", "does not suit this option")
        return None
    if missing := [side for side in sides if side not in fields]:
        fields.complain(missing[0], "is missing")
        return None
    if fields.record["with"] == fields.record["without"]:
        fields.complain("with", "must differ from “without”, or the picture shows nothing")
        return None
    kind = fields.record.get("kind")
    if isinstance(kind, str) and kind in _COUNTED:
        return _counted(fields, sides, *_COUNTED[kind])
    return _judged(option, fields, sides)


def _judged(option: Option, fields: Reader, sides: _Sides) -> Json | None:
    """A position as in a lesson's example."""
    questions = []
    for side, variant in sides.items():
        record = Record(fields.place)
        record.update(fields.record, options=variant.options, answer=fields.record[side])
        record.lines = fields.record.lines | {"answer": fields.record.at(side).line}
        if example := read_example(record, fields.problems, own=_OWN_FIELDS):
            questions.append(example.question)
    match questions:
        case [PointsQuestion(hand=hand), _]:
            row = [face | {"figure": figure_of(card)} for face, card in zip(faces(hand), hand, strict=True)]
            return {"melds": [row]}
        case [YesNoQuestion(legal=before), YesNoQuestion(legal=after) as question] if before != after:
            return picture_of(question) | {"allowedBy": values_of(option)[-1 if after else 0]}
        case [_, _]:
            fields.complain("with", "and “without” must be one legal and one not")
    return None


def _counted(fields: Reader, sides: _Sides, count: _Count, draw: _Draw) -> Json | None:
    """A hand, and a number that is read off a round in play."""
    fields.allow_only("kind", "rules", "hand", *_OWN_FIELDS)
    if not (hand := unspell(fields.cards("hand"))):
        return None
    try:
        counts = {side: count(hand, variant) for side, variant in sides.items()}
        row = draw(hand, *counts.values())
    except (CannotJudge, ValueError) as error:
        fields.complain("hand", f"does not suit this picture: {error}")
        return None
    for side, found in counts.items():
        if as_data(str(fields.record[side])) != found:
            fields.complain(side, f"is {found} in the engine")
    return {"melds": [row]}


def _dealt(_: Cards, variant: Variant) -> int:
    return len(new_game(variant, FEWEST_PLAYERS, seed=0).round.hand)


def _draw_deal(hand: Cards, before: int, after: int) -> list[Json]:
    if len(hand) != after:
        raise ValueError(f"it needs {after} cards")
    return [
        {**face, "onlyWith": True} if "mark" in face else {**face}
        for face in faces(hand, new=range(before, after))
    ]


def _score_on_going_out(hand: Cards, variant: Variant) -> int:
    if len(hand) != 1:
        raise ValueError("it needs just the last card")
    return play(position(hand, variant, down="earlier"), Discard(hand[0])).penalties[0]


def _draw_going_out(hand: Cards, _: int, after: int) -> list[Json]:
    return [face | {"figure": "bonus", "negative": after < 0} for face in faces(hand)]


_COUNTED: dict[str, tuple[_Count, _Draw]] = {
    "deal": (_dealt, _draw_deal),
    "going_out": (_score_on_going_out, _draw_going_out),
}
