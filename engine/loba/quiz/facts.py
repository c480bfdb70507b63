"""Fixed choices about what the engine's own data says."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from loba.cards import JOKER, PACK, copies, naturals
from loba.contracts import contract_rule
from loba.errors import Json
from loba.fields import Fields
from loba.game import new_game, next_round
from loba.quiz.points import MOST_CHOICES, read_number
from loba.quiz.question import RULE_FIELDS, Outcome, Question, Row, as_field, read_numbers, require_count
from loba.quiz.telling import links_last
from loba.rulebook import RULINGS
from loba.rules import CARIOCA, LOBA, LONGEST_ESCALERA, Rules
from loba.scoring import winners
from loba.wording import Block, Fact, Text, Words, cite

# Seats counted on from the dealer in a game of three. Play goes counter-clockwise, so to the right.
_SIDES = ("dealer", "right", "left")
_CONTRACTS_OFFERED = 4
_BY_ROUND = ("deal", "contract_size", "contract")


class _Number(NamedTuple):
    value: Callable[[Rules, int], int]
    rule: Callable[[Rules, int], str]
    usual_choices: tuple[int, ...]


def _always(rule: str) -> Callable[[Rules, int], str]:
    return lambda rules, round: rule


_NUMBERS = {
    "pack": _Number(lambda rules, round: len(PACK), _always("pack"), (52, 54, 104)),
    "jokers": _Number(lambda rules, round: copies(JOKER), _always("pack"), (2, 6)),
    "copies": _Number(lambda rules, round: copies(naturals(PACK)[0]), _always("pack"), (1, 4)),
    "longest_escalera": _Number(lambda rules, round: LONGEST_ESCALERA, _always("longest-run"), (4, 13)),
    "rounds": _Number(
        lambda rules, round: rules.rounds,
        lambda rules, round: "seventh-round" if rules.rounds > LOBA.rounds else "contracts",
        (5, 6, 7, 8),
    ),
    "most_players": _Number(
        lambda rules, round: rules.most_players,
        lambda rules, round: "escalera-real" if rules.escalera_real else "pack",
        (3, 4, 5, 6),
    ),
    "deal": _Number(
        Rules.deal_size,
        lambda rules, round: "seventh-round" if round > LOBA.rounds else "deal",
        (7, 11, 12, 13),
    ),
    "contract_size": _Number(
        Rules.contract_size, lambda rules, round: contract_rule(rules.contract(round)), ()
    ),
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
        self.contract = self.rules.contract(self.round)
        self.totals = read_numbers(fields, "totals", self.rules.most_players) if needs["totals"] else []
        self.listed = (
            sorted(set(read_numbers(fields, "choices", MOST_CHOICES))) if "choices" in fields else []
        )
        self.truth, self.choices, self.rule = self._settle()
        require_count("choices", len(self.choices), 2, 2 * MOST_CHOICES)

    def _settle(self) -> tuple[str, list[str], str]:
        """The right choice, all the choices, and the rule that decides."""
        if self.about in _NUMBERS:
            number = _NUMBERS[self.about]
            value = number.value(self.rules, self.round)
            lowest = value - self.round % 3
            choices = self.listed or sorted({value, *(number.usual_choices or range(lowest, lowest + 3))})
            return str(value), [*map(str, choices)], number.rule(self.rules, self.round)
        if self.about == "contract":
            rounds = range(1, self.rules.rounds + 1)
            nearby = sorted(sorted(rounds, key=lambda other: abs(other - self.round))[:_CONTRACTS_OFFERED])
            offered = ["+".join(self.rules.contract(round)) for round in nearby]
            if self.round == CARIOCA.rounds:
                offered = [
                    *dict.fromkeys([*offered[1:-1], "+".join(CARIOCA.contract(self.round)), "escalera_real"])
                ]
            return "+".join(self.contract), offered, contract_rule(self.contract)
        if self.about == "winner":
            groups = [[seat] for seat in range(len(self.totals))]
            groups += [
                [seat for seat, other in enumerate(self.totals) if other == total] for total in self.totals
            ]
            best = winners(self.totals)
            return (
                _players(best),
                [*dict.fromkeys(map(_players, groups))],
                "shared-win" if best[1:] else "winner",
            )
        game = new_game(self.rules, len(_SIDES), seed=0)
        ended = game._replace(round=game.round._replace(phase="over"))
        seat = game.round.turn if self.about == "starts" else next_round(ended).round.dealer
        return _SIDES[(seat - game.round.dealer) % len(_SIDES)], [*_SIDES], "deal"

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
            return words.contract(choice.split("+"))  # type: ignore[arg-type]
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
            "rules": words.rules_name(self.rules.name),
            "wanted": words.contract(self.contract),
            "scores": words.join(scores),
            "lowest": min(self.totals, default=0),
            "answer": self._label(self.truth, words),
        }

    def view(self, words: Words) -> Json:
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
        return Outcome(False, self._why_not(choice, words), explained=True)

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
        for round in range(1, self.rules.rounds + 1) if self.about == "contract" else ():
            if "+".join(self.rules.contract(round)) == choice:
                return [words.say("quiz.fact.other_round", round=round)]
        return []

    def solution(self, words: Words) -> list[Block]:
        blocks = [
            words.say(f"quiz.fact.{self.about}.because", **self._facts(words)),
            *cite(*self.practises()),
        ]
        if self.rule == "shared-win":
            blocks.append(words.say("quiz.fact.shared"))
        return links_last(blocks)

    def hints(self, words: Words) -> list[list[Block]]:
        wrong = [self._label(choice, words) for choice in self.choices if choice != self.truth]
        ruled_out = words.say("quiz.hint.not_this", cards=words.join(wrong[:-1] or wrong, "or"))
        return [[words.say(f"quiz.fact.{self.about}.hint", **self._facts(words))], [ruled_out]]

    def practises(self) -> list[str]:
        return [self.rule, "winner"] if self.rule == "shared-win" else [self.rule]

    def rulings(self) -> list[str]:
        return [self.rule] if self.rule in RULINGS else []


def _players(seats: Sequence[int]) -> str:
    return "+".join(str(seat + 1) for seat in seats)
