"""Count the points."""

from collections.abc import Iterator, Sequence

from loba.explain.blocks import Block, chips, row
from loba.explain.explanation import Explanation
from loba.explain.score import explain_score, priced_row
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.quiz.parts.hints import look_at
from loba.quiz.question import LARGEST_HAND, RULE_FIELDS, Outcome, Question, Row
from loba.quiz.shapes import QuestionChoice, QuestionView
from loba.rules.cards import ACE, JACK, JOKER, Card, naturals, rank_of, spell
from loba.rules.errors import CannotJudge, Json, excerpt
from loba.rules.options import OPTIONS
from loba.rules.reasons import require_possible
from loba.rules.rule_sets import PRESETS
from loba.rules.rulebook import Rule
from loba.rules.score import card_points, hand_points

MOST_CHOICES = 6
NUMBERS = range(10_000)  # that a position may list
_MOST_DIGITS = 6


def read_number(answer: object) -> int:
    """A whole number, or one typed in any script's digits, with the spaces and marks that keyboards add."""
    if type(answer) is int and 0 <= answer < 10**_MOST_DIGITS:
        return answer
    digits = "".join(filter(str.isprintable, answer)).strip() if isinstance(answer, str) else ""
    if not (digits.isdecimal() and len(digits) <= _MOST_DIGITS):
        raise CannotJudge("bad_answer", problem="not_a_number", got=excerpt(answer))
    return int(digits)


def number_choices(numbers: Sequence[int], words: Words) -> list[QuestionChoice]:
    return [{"id": str(number), "text": [words.number(number)]} for number in numbers]


def _needs_knowing(card: Card) -> bool:
    """Whether the card's worth is not the number printed on it."""
    return card == JOKER or not ACE < rank_of(card) < JACK


class PointsQuestion(Question):
    kind = "points"
    fields = (*RULE_FIELDS, "hand", "choices")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.hand = fields.hand("hand", 1, LARGEST_HAND)
        require_possible(self.hand)
        self.total = hand_points(self.hand, self.variant)
        listed = fields.numbers("choices", 2, MOST_CHOICES, NUMBERS) if "choices" in fields else []
        self.choices = sorted(set(listed))

    def _own_fields(self) -> Json:
        return {"hand": spell(self.hand), "choices": self.choices or None}

    def _card_fields(self) -> dict[str, Sequence[Row]]:
        return {"hand": [self.hand]}

    def key(self) -> str:
        """Suits never change a hand's worth, so only the ranks tell two of these apart."""
        ranks = sorted(0 if card == JOKER else rank_of(card) for card in self.hand)
        return repr((self.kind, self.variant.name, self.variant.agreed, ranks))

    def view(self, words: Words) -> QuestionView:
        prompt = words.text("quiz.points.prompt", n=len(self.hand))
        view: QuestionView = {"prompt": prompt, "rows": [row(self.hand)], "input": "number"}
        if self.choices:
            return {**view, "input": "choice", "choices": number_choices(self.choices, words)}
        return view

    def answers(self) -> list[str]:
        return [*map(str, self.choices)]

    def answer(self) -> int | None:
        return None if self.choices and self.total not in self.choices else self.total

    def is_right(self, answer: object) -> bool:
        return read_number(answer) == self.total

    def grade(self, answer: object, words: Words) -> Outcome:
        given = read_number(answer)
        if given == self.total:
            return Outcome(True, explained=True)
        off = "over" if given > self.total else "under"
        blocks = [words.say(f"quiz.points.{off}", given=given, n=abs(given - self.total))]
        slips = (slip for total, slip in self._slips(words) if total == given)
        return Outcome(False, Explanation(body=blocks + [*slips][:1]), explained=True)

    def _slips(self, words: Words) -> Iterator[tuple[int, Block]]:
        """Wrong totals, each with how one comes by it, the likeliest first."""
        yield hand_points(self.hand, PRESETS[self.variant.name]), words.say("quiz.points.slip.options")
        for preset in PRESETS.values():
            told = words.say("quiz.points.slip.rules", rules=words.rule_set_name(preset.name))
            yield hand_points(self.hand, preset), told
        aces = [card for card in naturals(self.hand) if rank_of(card) == ACE]
        yield self.total - hand_points(aces, self.variant) + len(aces), words.say("quiz.points.slip.ace")
        tens = OPTIONS["faces_and_aces_ten"].apply(self.variant, True)
        yield hand_points(self.hand, tens), words.say("quiz.points.slip.tens")
        courts = self.variant._replace(points=self.variant.points._replace(courts=tens.points.courts))
        yield hand_points(self.hand, courts), words.say("quiz.points.slip.courts")
        yield hand_points(naturals(self.hand), self.variant), words.say("quiz.points.slip.joker")
        for card in self.hand:
            worth = card_points(card, self.variant)
            yield self.total - worth, words.say("quiz.points.slip.left_out", card=chips([card]))
            yield self.total + worth, words.say("quiz.points.slip.twice", card=chips([card]))

    def explain(self, words: Words) -> Explanation:
        return explain_score(self.hand, self.variant, words)

    def solution(self, words: Words) -> Explanation:
        return explain_score(self.hand, self.variant, words, add_up=True)

    def hints(self, words: Words) -> list[list[Block]]:
        special = [card for card in self.hand if _needs_knowing(card)]
        where = look_at(special, words) if special else [words.say("quiz.points.all_plain")]
        priced = priced_row(self.hand, self.variant, words)
        return [[words.say("quiz.points.think")], where, [words.say("quiz.points.add_up"), priced]]

    def practises(self) -> list[Rule]:
        return [self.variant.points.rule]

    def _out_of_reach(self) -> str | None:
        return "hand" if len(self.hand) > self.variant.largest_deal else None
