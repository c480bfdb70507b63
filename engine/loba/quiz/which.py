"""Under which rules is this lay-off, or this contract, allowed?"""

from collections.abc import Sequence

from loba.cards import NAMES, spell
from loba.contracts import ContractVerdict, judge_contract
from loba.errors import CannotJudge, Json
from loba.explaining import explain_contract, explain_layoff
from loba.fields import Fields
from loba.layoffs import LayoffVerdict, judge_layoff
from loba.meld_verdicts import lying_meld
from loba.quiz.fitting import where_to_look
from loba.quiz.legality import more_than_a_hand, read_melds
from loba.quiz.question import Row, as_field, require_count, unique
from loba.quiz.several import SeveralQuestion
from loba.rules import CARIOCA, PRESETS, Rules
from loba.wording import Block, Text, Words, cite, row

# None where a rule set has no such round.
Verdict = LayoffVerdict | ContractVerdict | None


def _rule_sets(fields: Fields, name: str) -> list[str]:
    names = fields.get(name, list)
    require_count(name, len(names), 0, len(PRESETS))
    named = [Fields({name: one}).one_of(name, PRESETS) for one in names]
    return [preset for preset in PRESETS if preset in named]


class WhichQuestion(SeveralQuestion):
    kind = "which"
    fields = ("meld", "card", "round", "melds", "among")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        if ("meld" in fields) == ("melds" in fields):
            raise CannotJudge("bad_question", problem="either", field="meld", other="melds")
        self.among = _rule_sets(fields, "among") if "among" in fields else list(PRESETS)
        require_count("among", len(self.among), 2, len(PRESETS))
        self.meld = lying_meld(fields.cards("meld")) if "meld" in fields else None
        if self.meld:
            fields.allow_only("kind", "meld", "card", "among")
            self.card = fields.card("card")
        else:
            fields.allow_only("kind", "round", "melds", "among")
            self.round, self.groups = fields.get("round", int), read_melds(fields)
            CARIOCA.contract(self.round)
        self.verdicts = {name: self._judge(PRESETS[name]) for name in self.among}
        self.belongs = {name: bool(verdict and verdict.legal) for name, verdict in self.verdicts.items()}

    def _judge(self, rules: Rules) -> Verdict:
        if self.meld:
            return judge_layoff(self.meld, self.card, rules)
        return judge_contract(self.groups, self.round, rules) if self.round <= rules.rounds else None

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

    def view(self, words: Words) -> Json:
        if self.meld:
            prompt = words.text("quiz.which.prompt.layoff")
            rows = [
                row(self.meld.cards, words.text("quiz.label.table")),
                row([self.card], words.text("quiz.label.card")),
            ]
        else:
            prompt = words.text("quiz.which.prompt.contract", round=self.round)
            rows = [*map(row, self.groups)]
        choices = [{"id": name, "text": [words.rules_name(name)]} for name in self.among]
        return {"prompt": prompt, "rows": rows, "input": "several", "choices": choices}

    def answer(self) -> list[str]:
        return [name for name, belongs in self.belongs.items() if belongs]

    def _read(self, answer: object) -> set[str]:
        picked = _rule_sets(as_field(answer), "answer")
        return {as_field(name).one_of("answer", self.among) for name in picked}

    def _explain(self, choice: str, words: Words) -> list[Block]:
        verdict, name = self.verdicts[choice], words.rules_name(choice)
        lead = words.lead("quiz.which.allowed" if self.belongs[choice] else "quiz.which.refused", rules=name)
        if verdict is None:
            ends = words.say("quiz.which.no_round", rules=name, n=PRESETS[choice].rounds)
            return [lead, ends, *cite("seventh-round")]
        if isinstance(verdict, LayoffVerdict):
            return [lead, *explain_layoff(verdict, words)[1:]]
        told, *rest = explain_contract(verdict, words)
        if verdict.legal:
            return [lead, {"say": told["say"]}, *cite(verdict.rule, *verdict.rulings)]
        return [lead, *rest]

    def hints(self, words: Words) -> list[list[Block]]:
        think = words.say("quiz.which.think.layoff" if self.meld else "quiz.which.think.contract")
        where = where_to_look(self.meld, words) if self.meld else [words.say("quiz.hint.count")]
        count = len(self.answer())
        nearly = words.say("quiz.which.how_many" if count else "quiz.which.maybe_none", n=count)
        return [[think], where, [nearly]]

    def practises(self) -> list[str]:
        return unique(verdict.rule if verdict else "seventh-round" for verdict in self.verdicts.values())

    def rulings(self) -> list[str]:
        return unique(ruling for verdict in self.verdicts.values() if verdict for ruling in verdict.rulings)

    def _out_of_reach(self) -> str | None:
        return None if self.meld else more_than_a_hand(sum(map(len, self.groups)), self.round, CARIOCA)
