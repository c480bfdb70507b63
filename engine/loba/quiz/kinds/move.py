"""May I make this move now?"""

from collections.abc import Sequence

from loba.explain.blocks import Block, Text, chips, row
from loba.explain.changes import tell_change
from loba.explain.explanation import Explanation
from loba.explain.moves import explain_move
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.formats.moves import move_json, read_move
from loba.game import Discard, Draw, LayDown, LayOff, judge_move, position
from loba.game.positions import DOWNS
from loba.quiz.bases.why_not import read_melds
from loba.quiz.bases.yes_no import YesNoQuestion
from loba.quiz.parts.hints import think_of
from loba.quiz.parts.table import tell_what_fits
from loba.quiz.question import LARGEST_HAND, RULE_FIELDS, Row
from loba.quiz.shapes import QuestionView
from loba.rules.cards import NAMES, spell
from loba.rules.checks import require_in_range
from loba.rules.contract import ContractVerdict
from loba.rules.errors import CannotJudge, Json
from loba.rules.layoff import LayoffVerdict
from loba.rules.meld import Meld
from loba.rules.rulebook import Rule
from loba.solver.held_contracts import contracts_in
from loba.solver.nearest import nearest_held

_STATE_FIELDS = ("round", "hand", "table", "drawn", "down", "upcard", "stock_empty", "reshuffles")


class MoveQuestion(YesNoQuestion):
    kind = "move"
    fields = (*RULE_FIELDS, *_STATE_FIELDS, "do", "from", "melds", "card", "meld", "result")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.round = fields.get("round", int, 1)
        self.hand = fields.hand("hand", 1, LARGEST_HAND)
        self.table = fields.table("table", self.variant) if "table" in fields else []
        self.drawn, self.down = fields.get("drawn", bool, True), fields.one_of("down", DOWNS, "no")
        self.upcard = fields.card("upcard") if "upcard" in fields else None
        self.stock_empty = fields.get("stock_empty", bool, False)
        self.reshuffles = fields.number("reshuffles", range(self.variant.reshuffles + 1), 0)
        if self.down == "now" and not self.drawn:
            raise CannotJudge("bad_question", problem="down_before_draw", field="drawn")
        self.move = read_move(fields)
        fields.allow_only("kind", *RULE_FIELDS, *_STATE_FIELDS, *move_json(self.move))
        self._check_move(fields)
        state = position(
            self.hand,
            self.variant,
            round=self.round,
            table=self.table,
            drawn=self.drawn,
            down=self.down,
            discard=self.upcard,
            stock_empty=self.stock_empty,
            reshuffles=self.reshuffles,
        )
        self.verdict = judge_move(state, self.move)
        self.reasons = self.verdict.reasons

    def _check_move(self, fields: Fields) -> None:
        """The learner must be able to see all that the move is about."""
        if isinstance(self.move, LayDown):
            read_melds(fields)
        elif isinstance(self.move, LayOff):
            fields.get("table", list)
            require_in_range("meld", self.move.meld, range(len(self.table)))
        elif self.move == Draw("discard"):
            fields.card("upcard")

    def _own_fields(self) -> Json:
        return {
            "round": None if self.round == 1 else self.round,
            "hand": spell(self.hand),
            "table": [*map(str, self.table)] or None,
            "drawn": None if self.drawn else False,
            "down": None if self.down == "no" else self.down,
            "upcard": None if self.upcard is None else NAMES[self.upcard],
            "stock_empty": self.stock_empty or None,
            "reshuffles": self.reshuffles or None,
        } | move_json(self.move)

    def _card_fields(self) -> dict[str, Sequence[Row]]:
        upcard = [] if self.upcard is None else [(self.upcard,)]
        return {"hand": [self.hand], "table": self.table, "upcard": upcard}

    def _key_fields(self) -> dict[str, Sequence[Row]]:
        moved: dict[str, Sequence[Row]] = {}
        match self.move:
            case LayDown(melds):
                moved = {"melds": melds}
            case LayOff(card, index, result):
                moved = {"card": [(card,)], "meld": [self.table[index]]}
                if result:
                    moved["result"] = [Meld(self.table[index].kind, result)]
            case Discard(card):
                moved = {"card": [(card,)]}
        return self._card_fields() | moved

    def context(self, words: Words) -> list[Text]:
        labels = [*super().context(words), words.text("quiz.round", round=self.round)]
        if self.stock_empty:
            labels.append(words.text("quiz.move.stock_empty", n=self.reshuffles + 1))
        return labels

    def _situation(self, words: Words) -> Text:
        return words.text(f"quiz.move.situation.{self.down}.{'drawn' if self.drawn else 'start'}")

    def _asks(self, words: Words) -> Text:
        match self.move:
            case Draw(source):
                return words.text(f"quiz.move.prompt.{source}_pile")
            case LayDown(melds):
                return words.text("quiz.move.prompt.lay_down", melds=words.join([*map(chips, melds)]))
            case LayOff(card, index, result):
                facts = {"card": chips([card]), "meld": chips(self.table[index].cards)}
                if result:
                    return words.text("quiz.move.prompt.lay_off_as", result=chips(result), **facts)
                return words.text("quiz.move.prompt.lay_off", **facts)
            case Discard(card):
                return words.text("quiz.move.prompt.discard", card=chips([card]))

    def view(self, words: Words) -> QuestionView:
        on_table = words.text("quiz.label.table")
        rows = [row(meld.cards, None if index else on_table) for index, meld in enumerate(self.table)]
        if self.upcard is not None:
            rows.append(row([self.upcard], words.text("quiz.label.upcard")))
        rows.append(row(self.hand, words.text("quiz.label.hand")))
        prompt = [*self._situation(words), " ", *self._asks(words)]
        return self._yes_or_no(prompt, rows, words)

    def explain(self, words: Words) -> Explanation:
        return explain_move(self.verdict, words)

    def remedy(self, words: Words) -> list[Block]:
        on_cards = self.verdict.on_cards
        if isinstance(on_cards, LayoffVerdict) and not on_cards.legal:
            return tell_what_fits(on_cards, self.variant, words)
        if isinstance(on_cards, ContractVerdict) and not on_cards.legal:
            if next(contracts_in(self.hand, on_cards.wanted, self.variant), None) is None:
                return [words.say("quiz.change.not_yet")]
            groups = [meld.cards for meld in on_cards.melds]
            nearest = nearest_held(groups, self.hand, on_cards.wanted, self.variant)
            return tell_change([card for group in groups for card in group], nearest, words)
        return []

    def hints(self, words: Words) -> list[list[Block]]:
        where: list[Block] = [words.say("quiz.move.check"), {"say": self._situation(words)}]
        nearly = words.say(f"quiz.move.when.{move_json(self.move)['do']}")
        return [think_of(self.verdict.rule, words), where, [nearly]]

    def practises(self) -> list[Rule]:
        return [self.verdict.rule]

    def rulings(self) -> list[Rule]:
        return list(self.verdict.rulings)
