"""Count what a hand costs."""

from collections import Counter

from loba.generator import parts
from loba.generator.dice import Dice
from loba.generator.spec import Spec
from loba.quiz.puzzles.levels import EASY, HARD, MEDIUM
from loba.rules.cards import ACE, JACK, JOKER, KING, Card, Cards, card_of, copies, spell
from loba.rules.errors import Json

_CARDS_TO_COUNT = {EASY: (2, 4), MEDIUM: (3, 5), HARD: (6, 9)}
_HOUSE_POINTS: tuple[Json, ...] = ({"faces_and_aces_ten": True}, {"joker_points": 50}, {"joker_points": 30})


def left_in_hand(spec: Spec) -> list[Json]:
    return [spec.position("points", hand=spell(_costly_hand(spec)))]


def left_under_house_rules(spec: Spec) -> list[Json]:
    changes = [one for one in _HOUSE_POINTS if one.get("joker_points") != spec.variant.points.joker]
    return [spec.position("points", hand=spell(_costly_hand(spec)), options=spec.dice.pick(changes))]


def _costly_hand(spec: Spec) -> Cards:
    """Always with cards whose worth is not printed on them: the higher the level, the more sorts."""
    dice = spec.dice
    special = [_of_ranks(dice, ACE, ACE), _of_ranks(dice, JACK, KING), JOKER]
    hand = Counter(dice.shuffled(special)[: dice.between(spec.level, min(spec.level + 1, len(special)))])
    size = dice.between(*_CARDS_TO_COUNT[spec.level])
    while hand.total() < size:
        card = _of_ranks(dice, ACE, KING) if spec.level == HARD else _of_ranks(dice, 2, JACK - 1)
        hand[card] = min(hand[card] + 1, copies(card))
    return dice.shuffled(hand.elements())


def _of_ranks(dice: Dice, least: int, most: int) -> Card:
    return card_of(dice.between(least, most), parts.any_suit(dice))
