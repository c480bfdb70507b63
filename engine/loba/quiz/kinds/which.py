"""Under which rules is this lay-off, or this contract, allowed?"""

from collections.abc import Sequence

from loba.explain.blocks import Block, Text, row
from loba.explain.contracts import explain_contract
from loba.explain.explanation import Explanation
from loba.explain.layoffs import explain_layoff
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.quiz.bases.several import SeveralQuestion
from loba.quiz.bases.why_not import more_than_a_hand, read_melds
from loba.quiz.parts.hints import where_to_look
from loba.quiz.question import Row, as_field, unique
from loba.quiz.shapes import QuestionChoice, QuestionView
from loba.rules import rulebook
from loba.rules.cards import NAMES, spell
from loba.rules.checks import require_count, require_one_of
from loba.rules.contract import ContractVerdict, judge_contract
from loba.rules.errors import CannotJudge, Json
from loba.rules.layoff import LayoffVerdict, judge_layoff
from loba.rules.meld_verdict import lying_meld
from loba.rules.rule_sets import PRESETS
from loba.rules.rulebook import Rule
from loba.rules.variant import Variant

_LONGEST_GAME = max(PRESETS.values(), key=lambda variant: variant.last_round)

# None where a rule set has no such round.
Verdict = LayoffVerdict | ContractVerdict | None


def _rule_sets(fields: Fields, name: str, fewest: int) -> list[str]:
    named = [require_one_of(name, one, PRESETS) for one in fields.items(name, fewest, len(PRESETS))]
    return require_count(name, [preset for preset in PRESETS if preset in named], fewest, len(PRESETS))


class WhichQuestion(SeveralQuestion):
    kind = "which"
    fields = ("meld", "card", "round", "melds", "among")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        if ("meld" in fields) == ("melds" in fields):
            raise CannotJudge("bad_question", problem="either", field="meld", other="melds")
        self.among = _rule_sets(fields, "among", 2) if "among" in fields else list(PRESETS)
        self.meld = lying_meld(fields.cards("meld"), self.variant) if "meld" in fields else None
        if self.meld:
            fields.allow_only("kind", "meld", "card", "among")
            self.card = fields.card("card")
        else:
            fields.allow_only("kind", "round", "melds", "among")
            self.round, self.groups = fields.get("round", int), read_melds(fields)
            _LONGEST_GAME.plan(self.round)
        self.verdicts = {name: self._judge(PRESETS[name]) for name in self.among}
        self.belongs = {name: bool(verdict and verdict.legal) for name, verdict in self.verdicts.items()}

    def _judge(self, variant: Variant) -> Verdict:
        if self.meld:
            return judge_layoff(self.meld, self.card, variant)
        return judge_contract(self.groups, self.round, variant) if self.round <= variant.last_round else None

    def _own_fields(self) -> Json:
        among = {"among": None if self.among == list(PRESETS) else self.among}
        if self.meld:
            return {"meld": str(self.meld), "card": NAMES[self.card]} | among
        return {"round": self.round, "melds": [*map(spell, self.groups)]} | among

    def _card_fields(self) -> dict[str, Sequence[Row]]:
        return {"meld": [self.meld], "card": [(self.card,)]} if self.meld else {"melds": self.groups}

    def context(self, words: Words) -> list[Text]:
        stage = words.text("quiz.stage.down") if self.meld else words.text("quiz.round", round=self.round)
        return [words.text("quiz.which.no_options"), stage]

    def view(self, words: Words) -> QuestionView:
        if self.meld:
            prompt = words.text("quiz.which.prompt.layoff")
            rows = [
                row(self.meld.cards, words.text("quiz.label.table")),
                row([self.card], words.text("quiz.label.card")),
            ]
        else:
            prompt = words.text("quiz.which.prompt.contract", round=self.round)
            rows = [*map(row, self.groups)]
        choices: list[QuestionChoice] = [
            {"id": name, "text": [words.rule_set_name(name)]} for name in self.among
        ]
        return {"prompt": prompt, "rows": rows, "input": "several", "choices": choices}

    def answer(self) -> list[str]:
        return [name for name, belongs in self.belongs.items() if belongs]

    def _read(self, answer: object) -> set[str]:
        picked = _rule_sets(as_field(answer), "answer", 0)
        return {as_field(name).one_of("answer", self.among) for name in picked}

    def _explain(self, choice: str, words: Words) -> Explanation:
        verdict, name = self.verdicts[choice], words.rule_set_name(choice)
        lead = words.text("quiz.which.allowed" if self.belongs[choice] else "quiz.which.refused", rules=name)
        if verdict is None:
            ends = words.say("quiz.which.no_round", rules=name, n=PRESETS[choice].last_round)
            return Explanation(lead, [ends], [rulebook.SEVENTH_ROUND])
        if isinstance(verdict, LayoffVerdict):
            return explain_layoff(verdict, words).led_by(lead)
        told = explain_contract(verdict, words)
        return (
            Explanation(lead, [{"say": told.lead or []}], told.rules) if verdict.legal else told.led_by(lead)
        )

    def hints(self, words: Words) -> list[list[Block]]:
        think = words.say("quiz.which.think.layoff" if self.meld else "quiz.which.think.contract")
        where = where_to_look(self.meld, words) if self.meld else [words.say("quiz.hint.count")]
        count = len(self.answer())
        nearly = words.say("quiz.which.how_many" if count else "quiz.which.maybe_none", n=count)
        return [[think], where, [nearly]]

    def rule_sets(self) -> list[str]:
        return self.among

    def practises(self) -> list[Rule]:
        return unique(
            verdict.rule if verdict else rulebook.SEVENTH_ROUND for verdict in self.verdicts.values()
        )

    def rulings(self) -> list[Rule]:
        return unique(ruling for verdict in self.verdicts.values() if verdict for ruling in verdict.rulings)

    def _out_of_reach(self) -> str | None:
        return None if self.meld else more_than_a_hand(sum(map(len, self.groups)), self.round, _LONGEST_GAME)
