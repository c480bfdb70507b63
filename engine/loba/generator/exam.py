"""Test yourself: ten questions that are each legal or not, and then stages of ever harder ones."""

from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from loba.generator import Filters, generate, parts
from loba.generator.dice import Dice
from loba.quiz import read_question
from loba.quiz.bases.yes_no import YesNoQuestion
from loba.quiz.puzzles.levels import EASY, HARD, MEDIUM
from loba.rules import rulebook
from loba.rules.cards import JOKER, NAMES, Cards, card_of, spell
from loba.rules.meld_verdict import lying_meld
from loba.rules.variant import Variant

_MOST_TRIES = 40


class Topic(NamedTuple):
    kind: str
    level: int
    themes: tuple[str | None, ...] = (None,)  # the first that the table has
    rule: str | None = None
    joker_at: tuple[int, ...] = ()  # for a lay-off, the places in an escalera of four where its joker may lie


class Asked(NamedTuple):
    question: YesNoQuestion
    level: int


_MIDDLE_JOKER = Topic("fits", MEDIUM, joker_at=(1, 2))
_END_JOKER = Topic("fits", MEDIUM, joker_at=(0, 3))

# The test itself, and then "Keep going", whose last stage never ends.
STAGES = (
    (
        Topic("meld", EASY, ("trios",)),
        Topic("meld", EASY, ("escaleras",)),
        Topic("meld", EASY, ("aces",)),
        Topic("meld", EASY, ("contracts",), rulebook.LAYING_DOWN),
        Topic("meld", EASY, ("jokers",)),
        Topic("contract", EASY, ("contracts",), rulebook.CONTRACTS),
        Topic("contract", MEDIUM, ("jokers",)),
        Topic("contract", MEDIUM, ("variants", "escaleras")),
        _MIDDLE_JOKER,
        _END_JOKER,
    ),
    (Topic("meld", MEDIUM),) * 3,
    (Topic("contract", MEDIUM),) * 3,
    (Topic("meld", HARD),) * 3,
    (Topic("contract", HARD), Topic("meld", HARD, ("jokers",)), Topic("contract", HARD)),
)


def deal_stage(seed: str, stage: int, table: Variant) -> list[Asked]:
    """A question for each topic. Of the test's ten, four to six are legal; later a coin decides each."""
    dice, topics = Dice(seed), STAGES[stage]
    # The rules decide what a joker's own card may do, so the other questions even the count.
    layoffs = [_layoff(dice, topic, table) for topic in topics if topic.joker_at]
    others = [topic for topic in topics if not topic.joker_at]
    legal = dice.between(4, 6) - sum(one.question.legal for one in layoffs)
    wishes = dice.shuffled(dice.chance() if stage else place < legal for place in range(len(others)))
    dealt: list[Asked] = []
    for place, (topic, wish) in enumerate(zip(others, wishes, strict=True)):
        taken = [one.question.position for one in dealt]
        found = _about(topic, f"{seed} {place}", table)
        dealt.append(
            next(one for one in found if one.question.legal == wish and one.question.position not in taken)
        )
    return dealt + layoffs


def _about(topic: Topic, seed: str, table: Variant) -> Iterator[Asked]:
    """Questions on a topic, and after those on any meld, since a table's own rounds may rule a topic out."""

    def made(filters: Filters) -> Iterator[Asked]:
        for number in count():
            if not (found := generate(f"{seed} {number}", filters)):
                return
            question = read_question(found.question.position | {"why": False})
            assert isinstance(question, YesNoQuestion)
            yield Asked(question, found.level)

    for theme in topic.themes:
        yield from islice(
            made(Filters(theme, topic.level, kind=topic.kind, rule=topic.rule, table=table)), _MOST_TRIES
        )
    yield from made(Filters(level=topic.level, kind="meld", table=table))


def _layoff(dice: Dice, topic: Topic, table: Variant) -> Asked:
    """A card for an escalera with a joker: one whose fate the joker decides, unless tables dispute that."""
    run = parts.plain_run(dice)
    cards = parts.replaced(run, dice.pick(topic.joker_at), JOKER)
    meld = lying_meld(cards, table)
    near: Cards = tuple(card_of(rank, meld.suit) for rank in range(meld.low - 2, meld.high + 3))
    position = {"kind": "fits", "rules": table.name, "options": table.options, "meld": spell(cards)}
    read = (read_question(position | {"card": NAMES[card]}) for card in near if card not in cards)
    sound = [one for one in read if isinstance(one, YesNoQuestion) and one.is_sound]
    telling = [one for one in sound if one.practises()[0].theme in ("table-jokers", "variants")]
    return Asked(dice.pick(telling or sound), topic.level)
