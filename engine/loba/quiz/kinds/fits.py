"""Does this card go on this meld?"""

from collections.abc import Sequence

from loba.explain.blocks import Block, chips, row
from loba.explain.explanation import Explanation
from loba.explain.layoffs import explain_layoff
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.quiz.bases.yes_no import YesNoQuestion
from loba.quiz.parts.hints import think_of, where_to_look
from loba.quiz.parts.table import tell_what_fits
from loba.quiz.question import RULE_FIELDS, Row, unique
from loba.quiz.shapes import QuestionView
from loba.rules import rulebook
from loba.rules.cards import NAMES
from loba.rules.errors import Json
from loba.rules.layoff import judge_layoff
from loba.rules.meld_verdict import lying_meld
from loba.rules.rulebook import Rule


class FitsQuestion(YesNoQuestion):
    kind = "fits"
    fields = (*RULE_FIELDS, "meld", "card")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.meld, self.card = lying_meld(fields.cards("meld"), self.variant), fields.card("card")
        self.verdict = judge_layoff(self.meld, self.card, self.variant)
        self.reasons = self.verdict.reasons

    def _own_fields(self) -> Json:
        return {"meld": str(self.meld), "card": NAMES[self.card]}

    def _card_fields(self) -> dict[str, Sequence[Row]]:
        return {"meld": [self.meld], "card": [(self.card,)]}

    def view(self, words: Words) -> QuestionView:
        rows = [
            row(self.meld.cards, words.text("quiz.label.table")),
            row([self.card], words.text("quiz.label.card")),
        ]
        return {**self._yes_or_no(words.text("quiz.fits.prompt"), rows, words), "fields": ["meld", "card"]}

    def explain(self, words: Words) -> Explanation:
        return explain_layoff(self.verdict, words)

    def remedy(self, words: Words) -> list[Block]:
        return tell_what_fits(self.verdict, self.variant, words)

    def hints(self, words: Words) -> list[list[Block]]:
        nearly = [words.say("quiz.hint.try_it", card=chips([self.card]))]
        return [think_of(self.verdict.rule, words), where_to_look(self.meld, words), nearly]

    def practises(self) -> list[Rule]:
        return unique([self.verdict.rule, rulebook.LAYING_OFF])

    def rulings(self) -> list[Rule]:
        return list(self.verdict.rulings)
