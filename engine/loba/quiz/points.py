"""Count the points."""

from collections.abc import Iterator, Sequence

from loba.cards import ACE, JACK, JOKER, Card, naturals, rank_of, spell
from loba.errors import CannotJudge, Json, excerpt
from loba.explaining import explain_score
from loba.fields import Fields
from loba.quiz.question import LARGEST_HAND, RULE_FIELDS, Outcome, Question, Row, read_hand, read_numbers
from loba.quiz.telling import look_at
from loba.reasons import require_possible
from loba.rules import PRESETS
from loba.scoring import card_points, hand_points, points_rule
from loba.wording import Block, Words, chips, row

MOST_CHOICES = 6
_MOST_DIGITS = 6


def read_number(answer: object) -> int:
    """A whole number, or one typed in any script's digits, with the spaces and marks that keyboards add."""
    if type(answer) is int and 0 <= answer < 10**_MOST_DIGITS:
        return answer
    digits = "".join(filter(str.isprintable, answer)).strip() if isinstance(answer, str) else ""
    if not (digits.isdecimal() and len(digits) <= _MOST_DIGITS):
        raise CannotJudge("bad_answer", problem="not_a_number", got=excerpt(answer))
    return int(digits)


def number_choices(numbers: Sequence[int], words: Words) -> list[Json]:
    return [{"id": str(number), "text": [words.number(number)]} for number in numbers]


def _needs_knowing(card: Card) -> bool:
    """Whether the card's worth is not the number printed on it."""
    return card == JOKER or not ACE < rank_of(card) < JACK


class PointsQuestion(Question):
    kind = "points"
    fields = (*RULE_FIELDS, "hand", "choices")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.hand = read_hand(fields, "hand", 1, LARGEST_HAND)
        require_possible(self.hand)
        self.total = hand_points(self.hand, self.rules)
        listed = read_numbers(fields, "choices", MOST_CHOICES) if "choices" in fields else []
        self.choices = sorted(set(listed))

    def _own_fields(self) -> Json:
        return {"hand": spell(self.hand), "choices": self.choices or None}

    def _card_fields(self) -> dict[str, Sequence[Row]]:
        return {"hand": [self.hand]}

    def key(self) -> str:
        """Suits never change a hand's worth, so only the ranks tell two of these apart."""
        ranks = sorted(0 if card == JOKER else rank_of(card) for card in self.hand)
        return repr((self.kind, self.rules, ranks))

    def view(self, words: Words) -> Json:
        view = {"prompt": words.text("quiz.points.prompt", n=len(self.hand)), "rows": [row(self.hand)]}
        if self.choices:
            return view | {"input": "choice", "choices": number_choices(self.choices, words)}
        return view | {"input": "number"}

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
        return Outcome(False, blocks + [*slips][:1], explained=True)

    def _slips(self, words: Words) -> Iterator[tuple[int, Block]]:
        """Wrong totals, each with how one comes by it, the likeliest first."""
        yield hand_points(self.hand, PRESETS[self.rules.name]), words.say("quiz.points.slip.options")
        for preset in PRESETS.values():
            told = words.say("quiz.points.slip.rules", rules=words.rules_name(preset.name))
            yield hand_points(self.hand, preset), told
        aces = [card for card in naturals(self.hand) if rank_of(card) == ACE]
        yield self.total - hand_points(aces, self.rules) + len(aces), words.say("quiz.points.slip.ace")
        tens = self.rules._replace(faces_and_aces_ten=True)
        yield hand_points(self.hand, tens), words.say("quiz.points.slip.tens")
        yield (
            hand_points(self.hand, self.rules._replace(court_points=(10, 10, 10))),
            words.say("quiz.points.slip.courts"),
        )
        yield hand_points(naturals(self.hand), self.rules), words.say("quiz.points.slip.joker")
        for card in self.hand:
            worth = card_points(card, self.rules)
            yield self.total - worth, words.say("quiz.points.slip.left_out", card=chips([card]))
            yield self.total + worth, words.say("quiz.points.slip.twice", card=chips([card]))

    def explain(self, words: Words) -> list[Block]:
        return explain_score(self.hand, self.rules, words)

    def solution(self, words: Words) -> list[Block]:
        lead, priced, *rest = self.explain(words)
        if len(self.hand) == 1:
            return [lead, priced, *rest]
        terms = " + ".join(words.number(card_points(card, self.rules)) for card in self.hand)
        return [lead, priced, {"say": [{"typed": f"{terms} = {words.number(self.total)}"}]}, *rest]

    def hints(self, words: Words) -> list[list[Block]]:
        special = [card for card in self.hand if _needs_knowing(card)]
        where = look_at(special, words) if special else [words.say("quiz.points.all_plain")]
        priced = self.explain(words)[1]
        return [[words.say("quiz.points.think")], where, [words.say("quiz.points.add_up"), priced]]

    def practises(self) -> list[str]:
        return [points_rule(self.rules)]

    def _out_of_reach(self) -> str | None:
        return "hand" if len(self.hand) > self.rules.deal_size(self.rules.rounds) else None
