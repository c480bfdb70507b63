"""Questions that are answered by putting cards of a hand together: a whole contract, or one meld."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from loba.cards import JOKER, Cards, naturals, spell
from loba.contracts import contract_rule, judge_contract
from loba.errors import CannotJudge, Json
from loba.explaining import explain_contract, explain_meld, reason_text
from loba.fields import Fields
from loba.meld_faults import escalera_faults, trio_faults
from loba.meld_verdicts import judge_meld
from loba.melds import Meld
from loba.quiz.holdings import contracts_in
from loba.quiz.legality import rules_shown_by
from loba.quiz.question import (
    LARGEST_HAND,
    RULE_FIELDS,
    Outcome,
    Question,
    Row,
    as_field,
    is_disputed,
    read_hand,
    unique,
)
from loba.quiz.repair import cards_of, nearest_held
from loba.quiz.telling import links_last, look_at, tell_change, think_of
from loba.reasons import require_possible
from loba.rules import ESCALERA, MELD_SIZE, TRIO, Contract
from loba.wording import Block, Text, Words, chips, cite, faces, row


class _HandQuestion(Question):
    wanted: Contract

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.hand = read_hand(fields, "hand", MELD_SIZE[TRIO], LARGEST_HAND)
        require_possible(self.hand)

    @abstractmethod
    def _groups(self, answer: object) -> list[Cards]: ...

    @abstractmethod
    def _legal(self, groups: Sequence[Cards]) -> bool: ...

    @abstractmethod
    def _explain(self, groups: Sequence[Cards], words: Words) -> list[Block]: ...

    @cached_property
    def _best(self) -> Sequence[Meld]:
        """A solution, or no melds."""
        return next(contracts_in(self.hand, self.wanted, self.rules), ())

    def _card_fields(self) -> dict[str, Sequence[Row]]:
        return {"hand": [self.hand]}

    def _slots(self, words: Words) -> Json:
        slots = [{"label": words.text(f"cards.kind.{kind}"), "size": MELD_SIZE[kind]} for kind in self.wanted]
        return {"rows": [], "input": "cards", "hand": faces(self.hand), "slots": slots}

    def _read(self, answer: object) -> list[Cards]:
        groups = [group for group in self._groups(answer) if group]
        if not groups:
            raise CannotJudge("bad_answer", problem="no_cards")
        if lacking := Counter(card for group in groups for card in group) - Counter(self.hand):
            raise CannotJudge("bad_answer", problem="not_in_hand", got=spell(lacking))
        return groups

    def is_right(self, answer: object) -> bool:
        return self._legal(self._read(answer))

    def grade(self, answer: object, words: Words) -> Outcome:
        groups = self._read(answer)
        blocks = self._explain(groups, words)
        if self._legal(groups):
            return Outcome(True, blocks)
        nearest = nearest_held(groups, self.hand, self.wanted, self.rules)
        change = tell_change([card for group in groups for card in group], nearest, words)
        return Outcome(False, links_last(blocks + change))

    def solution(self, words: Words) -> list[Block]:
        return self._explain([meld.cards for meld in self._best], words)

    def hints(self, words: Words) -> list[list[Block]]:
        starts = [naturals(meld.cards)[0] for meld in self._best]
        nearly = [words.say("quiz.hint.one_short"), *(row(meld.cards[:-1]) for meld in self._best)]
        return [self._first_hint(words), look_at(starts, words), nearly]

    def _first_hint(self, words: Words) -> list[Block]:
        return think_of(self.practises()[0], words)

    def _rules_of_melds(self) -> list[str]:
        return [rule for meld in self._best for rule in rules_shown_by(judge_meld(meld.cards, self.rules))]


class FindQuestion(_HandQuestion):
    kind = "find"
    fields = (*RULE_FIELDS, "round", "hand")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.round = fields.get("round", int)
        self.wanted = self.rules.contract(self.round)

    @cached_property
    def _best(self) -> Sequence[Meld]:
        disputed: Sequence[Meld] = ()
        for melds in contracts_in(self.hand, self.wanted, self.rules):
            if not is_disputed(self._rulings_on(melds)):
                return melds
            disputed = disputed or melds
        return disputed

    def _rulings_on(self, melds: Sequence[Meld]) -> list[str]:
        return list(judge_contract([meld.cards for meld in melds], self.round, self.rules).rulings)

    def _own_fields(self) -> Json:
        return {"round": self.round, "hand": spell(self.hand)}

    def context(self, words: Words) -> list[Text]:
        return [*super().context(words), words.text("quiz.round", round=self.round)]

    def view(self, words: Words) -> Json:
        return {"prompt": words.text("quiz.find.prompt", wanted=words.contract(self.wanted))} | self._slots(
            words
        )

    def answer(self) -> list[str] | None:
        return [*map(str, self._best)] or None

    def _groups(self, answer: object) -> list[Cards]:
        return as_field(answer).rows("answer")

    def _legal(self, groups: Sequence[Cards]) -> bool:
        return judge_contract(groups, self.round, self.rules).legal

    def _explain(self, groups: Sequence[Cards], words: Words) -> list[Block]:
        return explain_contract(judge_contract(groups, self.round, self.rules), words)

    def _first_hint(self, words: Words) -> list[Block]:
        kind = self.wanted[-1]
        blocks = [words.say(f"quiz.find.start.{kind}")]
        if JOKER in cards_of(self._best):
            blocks.append(words.say("quiz.find.joker_last"))
        return blocks

    def practises(self) -> list[str]:
        return unique([contract_rule(self.wanted), *self._rules_of_melds()])

    def rulings(self) -> list[str]:
        return self._rulings_on(self._best)

    def _out_of_reach(self) -> str | None:
        return None if len(self.hand) - self.rules.deal_size(self.round) in (0, 1) else "hand"


class BuildQuestion(_HandQuestion):
    kind = "build"
    fields = (*RULE_FIELDS, "hand", "goal")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.goal = fields.one_of("goal", (TRIO, ESCALERA))
        self.wanted = (self.goal,)

    def _own_fields(self) -> Json:
        return {"hand": spell(self.hand), "goal": self.goal}

    def view(self, words: Words) -> Json:
        return {"prompt": words.text(f"quiz.build.prompt.{self.goal}")} | self._slots(words)

    def answer(self) -> str | None:
        return spell(cards_of(self._best)) or None

    def _groups(self, answer: object) -> list[Cards]:
        """The page sends a list of one meld; an author writes the cards alone."""
        rows = as_field(answer if isinstance(answer, list) else [answer]).rows("answer")
        return [tuple(card for cards in rows for card in cards)]

    def _legal(self, groups: Sequence[Cards]) -> bool:
        verdict = judge_meld(groups[0], self.rules)
        return verdict.legal and verdict.kind == self.goal

    def _explain(self, groups: Sequence[Cards], words: Words) -> list[Block]:
        cards = groups[0]
        verdict = judge_meld(cards, self.rules)
        if verdict.kind == self.goal:
            return explain_meld(verdict, words)
        # The cards look like another kind of meld, but it is the goal that they must be held against.
        fault = next(trio_faults(cards) if self.goal == TRIO else escalera_faults(cards, self.goal), None)
        lead = words.lead(f"quiz.build.not.{self.goal}", cards=chips(cards))
        why = [{"say": reason_text(fault, words)}] if fault else think_of(self.goal, words)
        return [lead, row(cards, faults=fault.places if fault else ()), *why, *cite(self.goal)]

    def practises(self) -> list[str]:
        return unique([self.goal, *self._rules_of_melds()])
