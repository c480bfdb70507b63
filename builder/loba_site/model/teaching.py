"""The cards of content/teach.yaml, each confirmed at the tables that are shown it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from loba.explain.blocks import faces
from loba.quiz.bases.yes_no import YesNoQuestion
from loba.rules.cards import NAMES, Card, unspell
from loba.rules.errors import Json
from loba.rules.options import OPTIONS
from loba.rules.rule_sets import LOBA, variant_for
from loba.rules.rulebook import ALL_RULES
from loba.rules.score import card_points
from loba.rules.variant import Variant
from loba_site.model.choices import STARTS, choice_of, values_of
from loba_site.model.figures import figure_of
from loba_site.model.questions import read_example
from loba_site.model.rule_positions import picture_of
from loba_site.source.fields import Reader
from loba_site.source.problems import Problems
from loba_site.source.records import Record, read_yaml

# In the order of the script. features/teach/script.tsx adds to some what is not a sentence or a card.
STEPS = ("aim", "trio", "escalera", "ace", "contracts", "turn", "down", "jokers", "table-jokers", "points")


def load_teaching(content: Path, problems: Problems) -> dict[str, list[Json]]:
    """Each step's pictures, as features/house/picture.tsx draws them."""
    record = read_yaml(content / "teach.yaml", problems)
    steps: dict[str, list[Json]] = {step: [] for step in STEPS}
    if record is None:
        return steps
    fields = Reader(record, problems)
    fields.allow_only(*STEPS)
    for step in STEPS:
        positions = record.get(step, [])
        if isinstance(positions, list) and all(isinstance(each, Record) for each in positions):
            steps[step] = [found for each in positions if (found := _picture(Reader(each, problems)))]
        else:
            fields.complain(step, "needs a list of positions")
    return steps


def kit(steps: Mapping[str, list[Json]]) -> str:
    """The fewest real cards that show every step, one picture at a time."""
    needed: Counter[Card] = Counter()
    for picture in (picture for pictures in steps.values() for picture in pictures):
        names = [face["card"] for meld in picture["melds"] for face in meld]
        needed |= Counter(unspell(" ".join([*names, picture.get("card") or ""])))
    return " ".join(NAMES[card] for card in sorted(needed.elements()))


def _picture(fields: Reader) -> Json | None:
    if not (rule := fields.one_of("rule", ALL_RULES)):
        return None
    if fields.record.get("kind") == "points":
        fields.allow_only("rule", "kind", "hand")
        hand = unspell(fields.cards("hand"))
        prices = (figure_of(card) or card_points(card, LOBA) for card in hand)
        return {
            "rule": rule,
            "melds": [[face | {"figure": n} for face, n in zip(faces(hand), prices, strict=True)]],
        }
    picture = None
    for variant in _tables_with(rule):
        position = Record(fields.place)
        position.update(fields.record, **choice_of(variant))
        position.lines = fields.record.lines
        example = read_example(position, fields.problems, own=("rule",))
        if example is None or not isinstance(question := example.question, YesNoQuestion):
            return None
        picture = picture or picture_of(question) | {"rule": rule, "legal": question.legal}
    return picture


def _tables_with(rule: str) -> Iterator[Variant]:
    return (variant for variant in _tables() if rule in variant.in_force)


@cache
def _tables() -> list[Variant]:
    """Each start, and Loba with each rule that an option brings. A test tries mixes of them."""
    bringing = {name: values_of(option) for name, option in OPTIONS.items() if option.brings}
    return [
        *STARTS.values(),
        *(variant_for(LOBA.name, {name: values[-1]}) for name, values in bringing.items() if values),
    ]
