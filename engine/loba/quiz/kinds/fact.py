"""Fixed choices about what the engine's own data says."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from loba.explain.blocks import Block, Text
from loba.explain.explanation import Explanation
from loba.explain.words import Fact, Words
from loba.formats.fields import Fields
from loba.game import new_game, next_round
from loba.quiz.kinds.points import MOST_CHOICES, NUMBERS, read_number
from loba.quiz.question import RULE_FIELDS, Outcome, Question, Row, as_field
from loba.quiz.shapes import QuestionView
from loba.rules import rulebook
from loba.rules.cards import JOKER, PACK, copies, naturals
from loba.rules.checks import require_count
from loba.rules.errors import Json
from loba.rules.meld_types import CONTRACTS, MELD_TYPES, MOST_PLAYERS, Contract, size_of
from loba.rules.rule_sets import PRESETS
from loba.rules.rulebook import Rule
from loba.rules.score import winners
from loba.rules.variant import USUAL_DEAL, Variant

# Seats counted on from the dealer in a game of three. Play goes counter-clockwise, so to the right.
_SIDES = ("dealer", "right", "left")
_CONTRACTS_OFFERED = 4
_BY_ROUND = ("deal", "contract_size", "contract")


class _Number(NamedTuple):
    value: Callable[[Variant, int], int]
    rule: Callable[[Variant, int], Rule]
    usual_choices: tuple[int, ...]


def _always(rule: Rule) -> Callable[[Variant, int], Rule]:
    return lambda variant, round: rule


def _seats_rule(variant: Variant, round: int) -> Rule:
    return next((kind.rule for kind in variant.long_types if kind.seats < MOST_PLAYERS), rulebook.PACK)


def _deal_rule(variant: Variant, round: int) -> Rule:
    plan = variant.plan(round)
    return plan.rule if plan.size > USUAL_DEAL else rulebook.DEAL


_NUMBERS = {
    "pack": _Number(lambda variant, round: len(PACK), _always(rulebook.PACK), (52, 54, 104)),
    "jokers": _Number(lambda variant, round: copies(JOKER), _always(rulebook.PACK), (2, 6)),
    "copies": _Number(lambda variant, round: copies(naturals(PACK)[0]), _always(rulebook.PACK), (1, 4)),
    "longest_escalera": _Number(
        lambda variant, round: variant.runs.longest,
        lambda variant, round: variant.in_place_of(rulebook.LONGEST_RUN),
        (4, 13, 14),
    ),
    "rounds": _Number(
        lambda variant, round: variant.last_round,
        lambda variant, round: variant.rounds[-1].rule,
        (5, 6, 7, 8),
    ),
    "most_players": _Number(lambda variant, round: variant.most_players, _seats_rule, (3, 4, 5, 6)),
    "deal": _Number(Variant.deal_size, _deal_rule, (7, 11, 12, 13)),
    "contract_size": _Number(Variant.contract_size, lambda variant, round: variant.plan(round).rule, ()),
}


class FactQuestion(Question):
    kind = "fact"
    fields = (*RULE_FIELDS, "about", "round", "totals", "choices")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.about = fields.one_of("about", (*_NUMBERS, "contract", "starts", "next_dealer", "winner"))
        needs = {
            "round": self.about in _BY_ROUND,
            "totals": self.about == "winner",
            "choices": self.about in _NUMBERS,
        }
        fields.allow_only("kind", *RULE_FIELDS, "about", *(name for name, needed in needs.items() if needed))
        self.round = fields.get("round", int) if needs["round"] else 1
        self.contract = self.variant.contract(self.round)
        self.totals = (
            fields.numbers("totals", 2, self.variant.most_players, NUMBERS) if needs["totals"] else []
        )
        self.listed = (
            sorted(set(fields.numbers("choices", 2, MOST_CHOICES, NUMBERS))) if "choices" in fields else []
        )
        self.truth, self.choices, self.rule = self._settle()
        require_count("choices", self.choices, 2, 2 * MOST_CHOICES)

    def _settle(self) -> tuple[str, list[str], Rule]:
        """The right choice, all the choices, and the rule that decides."""
        if self.about in _NUMBERS:
            number = _NUMBERS[self.about]
            value = number.value(self.variant, self.round)
            lowest = value - self.round % 3
            choices = self.listed or sorted({value, *(number.usual_choices or range(lowest, lowest + 3))})
            return str(value), [*map(str, choices)], number.rule(self.variant, self.round)
        if self.about == "contract":
            return _spelt(self.contract), self._contracts_offered(), self.variant.plan(self.round).rule
        if self.about == "winner":
            groups = [[seat] for seat in range(len(self.totals))]
            groups += [
                [seat for seat, other in enumerate(self.totals) if other == total] for total in self.totals
            ]
            best = winners(self.totals)
            return (
                _players(best),
                [*dict.fromkeys(map(_players, groups))],
                rulebook.SHARED_WIN if best[1:] else rulebook.WINNER,
            )
        game = new_game(self.variant, len(_SIDES), seed=0)
        ended = game._replace(round=game.round._replace(phase="over"))
        seat = game.round.turn if self.about == "starts" else next_round(ended).round.dealer
        return _SIDES[(seat - game.round.dealer) % len(_SIDES)], [*_SIDES], rulebook.DEAL

    def _contracts_offered(self) -> list[str]:
        """This round's under every rule set, and then those of the rounds nearest to it."""
        elsewhere = (
            other.contract(self.round) for other in PRESETS.values() if self.round <= other.last_round
        )
        nearest = sorted(self.variant.round_numbers, key=lambda other: abs(other - self.round))
        every = (self.contract, *elsewhere, *map(self.variant.contract, nearest), *CONTRACTS.values())
        offered = list({_spelt(contract): size_of(contract) for contract in every}.items())
        return [name for name, _ in sorted(offered[:_CONTRACTS_OFFERED], key=lambda pair: pair[1])]

    def _own_fields(self) -> Json:
        return {
            "about": self.about,
            "round": self.round if self.about in _BY_ROUND else None,
            "totals": self.totals or None,
            "choices": self.listed or None,
        }

    def _card_fields(self) -> dict[str, Sequence[Row]]:
        return {}

    def _label(self, choice: str, words: Words) -> Text:
        if self.about in _NUMBERS:
            return [words.number(int(choice))]
        if self.about == "contract":
            return words.contract(MELD_TYPES[name] for name in choice.split("+"))
        if self.about == "winner":
            names = [words.text("quiz.fact.player", n=int(seat)) for seat in choice.split("+")]
            return words.text("quiz.fact.together", players=words.join(names)) if names[1:] else names[0]
        return words.text(f"quiz.fact.side.{choice}")

    def _facts(self, words: Words) -> dict[str, Fact]:
        scores = [
            words.text("quiz.fact.score", n=seat, total=total) for seat, total in enumerate(self.totals, 1)
        ]
        return {
            "round": self.round,
            "rules": words.rule_set_name(self.variant.name),
            "wanted": words.contract(self.contract),
            "scores": words.join(scores),
            "lowest": min(self.totals, default=0),
            "answer": self._label(self.truth, words),
        }

    def view(self, words: Words) -> QuestionView:
        return {
            "prompt": words.text(f"quiz.fact.{self.about}.prompt", **self._facts(words)),
            "rows": [],
            "input": "choice",
            "choices": [{"id": choice, "text": self._label(choice, words)} for choice in self.choices],
        }

    def answers(self) -> list[str]:
        return self.choices

    def answer(self) -> str | None:
        return self.truth if self.truth in self.choices else None

    def _read(self, answer: object) -> str:
        choice = str(read_number(answer)) if type(answer) is int else answer
        return as_field(choice).one_of("answer", self.choices)

    def is_right(self, answer: object) -> bool:
        return self._read(answer) == self.truth

    def grade(self, answer: object, words: Words) -> Outcome:
        choice = self._read(answer)
        if choice == self.truth:
            return Outcome(True, explained=True)
        return Outcome(False, Explanation(body=self._why_not(choice, words)), explained=True)

    def _why_not(self, choice: str, words: Words) -> list[Block]:
        """Where a wrong choice would have been right."""
        if self.about == "winner":
            total = self.totals[int(choice.split("+")[0]) - 1]
            return [
                words.say(
                    "quiz.fact.not_alone" if total == min(self.totals) else "quiz.fact.not_lowest",
                    total=total,
                )
            ]
        for round in self.variant.round_numbers if self.about == "contract" else ():
            if _spelt(self.variant.contract(round)) == choice:
                return [words.say("quiz.fact.other_round", round=round)]
        return []

    def solution(self, words: Words) -> Explanation:
        blocks = [
            words.say(f"quiz.fact.{self.about}.because", **self._facts(words)),
        ]
        if self.rule == rulebook.SHARED_WIN:
            blocks.append(words.say("quiz.fact.shared"))
        return Explanation(None, blocks, self.practises())

    def hints(self, words: Words) -> list[list[Block]]:
        wrong = [self._label(choice, words) for choice in self.choices if choice != self.truth]
        ruled_out = words.say("quiz.hint.not_this", cards=words.join(wrong[:-1] or wrong, "or"))
        return [[words.say(f"quiz.fact.{self.about}.hint", **self._facts(words))], [ruled_out]]

    def practises(self) -> list[Rule]:
        return [self.rule, rulebook.WINNER] if self.rule == rulebook.SHARED_WIN else [self.rule]

    def rulings(self) -> list[Rule]:
        return [self.rule] if self.rule.is_ruling else []


def _players(seats: Sequence[int]) -> str:
    return "+".join(str(seat + 1) for seat in seats)


def _spelt(contract: Contract) -> str:
    return "+".join(kind.name for kind in contract)
