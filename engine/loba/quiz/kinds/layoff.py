"""Which of these cards can be laid off?"""

from collections.abc import Sequence

from loba.explain.blocks import Block, Text, row
from loba.explain.explanation import Explanation
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.quiz.bases.several import SeveralQuestion
from loba.quiz.parts.card_choices import card_choices, not_offered
from loba.quiz.parts.hints import look_at, think_of
from loba.quiz.parts.table import deciding_verdicts, explain_card, out_of_reach, read_table
from loba.quiz.question import RULE_FIELDS, Row, as_field, unique
from loba.quiz.shapes import QuestionView
from loba.rules import rulebook
from loba.rules.cards import BY_NAME, NAMES, spell
from loba.rules.errors import Json
from loba.rules.layoff import LayoffVerdict
from loba.rules.rulebook import Rule


class LayoffQuestion(SeveralQuestion):
    kind = "layoff"
    fields = (*RULE_FIELDS, "round", "table", "hand")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.table, self.hand, self.round = read_table(fields, self.variant, fewest_cards=2)
        self.verdicts = {card: deciding_verdicts(card, self.table, self.variant) for card in self.hand}
        self.belongs = {NAMES[card]: any(one.legal for one in found) for card, found in self.verdicts.items()}

    def _own_fields(self) -> Json:
        return {"round": self.round, "table": [*map(str, self.table)], "hand": spell(self.hand)}

    def _card_fields(self) -> dict[str, Sequence[Row]]:
        return {"table": self.table, "hand": [self.hand]}

    def context(self, words: Words) -> list[Text]:
        round = [words.text("quiz.round", round=self.round)] if self.round else []
        return [*super().context(words), *round, words.text("quiz.stage.down")]

    def view(self, words: Words) -> QuestionView:
        return {
            "prompt": words.text("quiz.layoff.prompt"),
            "rows": [row(meld.cards) for meld in self.table],
            "input": "several",
            "choices": card_choices(list(self.verdicts)),
        }

    def answer(self) -> str:
        return " ".join(name for name, belongs in self.belongs.items() if belongs)

    def _read(self, answer: object) -> set[str]:
        """The page sends a list of cards; an author writes them in a row."""
        rows = as_field(answer if isinstance(answer, list) else [answer]).rows("answer")
        picked = [card for cards in rows for card in cards]
        if strangers := [card for card in picked if card not in self.hand]:
            raise not_offered(strangers[:1])
        return {NAMES[card] for card in picked}

    def _explain(self, choice: str, words: Words) -> Explanation:
        return explain_card(BY_NAME[choice], self.table, self.variant, words)

    def _by_interest(self) -> list[LayoffVerdict]:
        verdicts = (verdict for found in self.verdicts.values() for verdict in found)
        return sorted(verdicts, key=lambda verdict: verdict.rule == rulebook.LAYING_OFF)

    def hints(self, words: Words) -> list[list[Block]]:
        tricky = self._by_interest()[:1]
        where = look_at(self.hand, words)
        if tricky:
            where = [*look_at([tricky[0].card], words), row(tricky[0].meld)]
        count = sum(self.belongs.values())
        nearly = words.say("quiz.layoff.how_many" if count else "quiz.layoff.maybe_none", n=count)
        return [think_of(self.practises()[0], words), where, [nearly]]

    def practises(self) -> list[Rule]:
        return unique([*(verdict.rule for verdict in self._by_interest()), rulebook.LAYING_OFF])

    def rulings(self) -> list[Rule]:
        return unique(ruling for verdict in self._by_interest() for ruling in verdict.rulings)

    def _out_of_reach(self) -> str | None:
        return out_of_reach(self.table, len(self.hand), self.round, self.variant, whole_hand=False)
