"""Go out this turn: lay off every card but one, a move at a time."""

from collections.abc import Sequence
from functools import cached_property

from loba.explain.blocks import Block, Text, chips, faces, row
from loba.explain.explanation import Explanation
from loba.explain.layoffs import explain_layoff, how_it_fits
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.quiz.parts.board import Board, Step, settled
from loba.quiz.parts.hints import look_at, think_of
from loba.quiz.parts.table import explain_card, out_of_reach, read_table, tell_what_fits
from loba.quiz.question import RULE_FIELDS, Outcome, Question, Row, as_field, unique
from loba.quiz.shapes import OutcomeExtras, QuestionEnd, QuestionMove, QuestionView
from loba.rules import rulebook
from loba.rules.cards import JOKER, NAMES, spell
from loba.rules.checks import require_in_range
from loba.rules.errors import CannotJudge, Json
from loba.rules.layoff import judge_layoff
from loba.rules.rulebook import Rule


class OutQuestion(Question):
    """An answer is the list of moves so far. Its outcome carries the `board` that they lead to."""

    kind = "out"
    fields = (*RULE_FIELDS, "round", "table", "hand")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        table, hand, self.round = read_table(fields, self.variant, fewest_cards=2)
        self.start = Board(tuple(table), hand)

    @cached_property
    def _best(self) -> Board:
        """The end of a solution, or the start if there is none."""
        return self.start.way_out(self.variant) or self.start

    def _own_fields(self) -> Json:
        return {"round": self.round, "table": [*map(str, self.start.table)], "hand": spell(self.start.hand)}

    def _card_fields(self) -> dict[str, Sequence[Row]]:
        return {"table": self.start.table, "hand": [self.start.hand]}

    def context(self, words: Words) -> list[Text]:
        round = [words.text("quiz.round", round=self.round)] if self.round else []
        return [*super().context(words), *round, words.text("quiz.stage.down")]

    def view(self, words: Words) -> QuestionView:
        return {
            "prompt": words.text("quiz.out.prompt"),
            "rows": [],
            "input": "moves",
            "board": self.start.as_json(),
        }

    def answer(self) -> list[QuestionMove] | None:
        return [step.as_json() for step in self._best.steps] or None

    def _replay(self, answer: object) -> tuple[Board, Step | None]:
        """The board after the moves, up to one that is illegal or does not say which end it means."""
        moves = as_field(answer).items("answer", 0, len(self.start.hand) - 1)
        board = self.start
        for move in moves:
            step = self._read_move(Fields(move, "answer"), board)
            if len(step.verdict.placements) != 1:
                return board, step
            board = board.after(step)
        return board, None

    def _read_move(self, move: Fields, board: Board) -> Step:
        move.allow_only("card", "meld", "result")
        card, index = move.card("card"), move.get("meld", int)
        if card not in board.hand:
            raise CannotJudge("bad_answer", problem="not_in_hand", got=NAMES[card])
        require_in_range("meld", index, range(len(board.table)))
        verdict = judge_layoff(board.table[index], card, self.variant)
        if "result" not in move or not verdict.legal:
            return Step(index, verdict)
        result = move.cards("result")
        for placement in verdict.placements:
            if placement.meld.cards == result:
                return settled(index, verdict, placement)
        allowed = [str(placement.meld) for placement in verdict.placements]
        raise CannotJudge(
            "bad_request", problem="not_one_of", field="result", got=spell(result), allowed=allowed
        )

    def is_right(self, answer: object) -> bool:
        return len(self._replay(answer)[0].hand) == 1

    def is_mistake(self, answer: object) -> bool:
        board, halted = self._replay(answer)
        return not halted.verdict.legal if halted else not board.can_go_out(self.variant)

    def grade(self, answer: object, words: Words) -> Outcome:
        board, halted = self._replay(answer)
        more: OutcomeExtras = {"board": board.as_json()}
        if halted and halted.verdict.legal:
            return Outcome(None, more={**more, "ends": _ends(halted, words)})
        if halted:
            remedy = tell_what_fits(halted.verdict, self.variant, words)
            return Outcome(False, explain_layoff(halted.verdict, words).then(*remedy), more=more)
        if len(board.hand) == 1:
            lead = words.text("quiz.out.done", card=chips(board.hand))
            return Outcome(
                True, Explanation(lead, rules=[rulebook.GOING_OUT, *_rulings_on(board)]), more=more
            )
        if next(board.next_steps(self.variant), None) is None:
            return Outcome(False, self._dead_end(board, words), more={**more, "stuck": True})
        return Outcome(None, Explanation(body=[_how(step, words) for step in board.steps[-1:]]), more=more)

    def _dead_end(self, board: Board, words: Words) -> Explanation:
        """Why the cards left go nowhere, and the fewest moves to take back."""
        boards = [self.start]
        for step in board.steps:
            boards.append(boards[-1].after(step))
        last_chance = next(earlier for earlier in reversed(boards) if earlier.can_go_out(self.variant))
        made = len(last_chance.steps)
        better = (last_chance.way_out(self.variant) or self._best).steps[made].verdict
        told = Explanation(words.text("quiz.out.stuck", cards=chips(board.hand)))
        for card in dict.fromkeys(board.hand):
            why = explain_card(card, board.table, self.variant, words)
            told = told.then({"say": why.lead or []}, *why.body).citing(*why.rules)
        slip, way = chips([board.steps[made].verdict.card]), better.placements[0]
        return told.then(
            words.say("quiz.out.take_back", n=len(board.steps) - made, card=slip),
            row(way.meld, words.text("quiz.out.instead"), new=[way.at]),
        ).citing(self.variant.in_place_of(rulebook.LAST_CARD))

    def solution(self, words: Words) -> Explanation:
        blocks: list[Block] = []
        for number, step in enumerate(self._best.steps, 1):
            label = words.text("quiz.out.step", n=number, card=chips([step.verdict.card]))
            way = step.placement
            blocks += [row(way.meld, label, new=[way.at]), {"say": how_it_fits(way, words)}]
        blocks.append(words.say("quiz.out.discard", card=chips(self._best.hand)))
        return Explanation(None, blocks, [*self.practises(), *self.rulings()])

    def hints(self, words: Words) -> list[list[Block]]:
        first = self._best.steps[0].verdict
        nearly = [
            words.say("quiz.out.keep", card=chips(self._best.hand)),
            row(first.placements[0].meld, words.text("quiz.out.start"), new=[first.placements[0].at]),
        ]
        return [think_of(self.practises()[0], words), look_at([first.card], words), nearly]

    def practises(self) -> list[Rule]:
        rules = [step.verdict.rule for step in self._best.steps]
        return unique(
            [
                *(rule for rule in rules if rule != rulebook.LAYING_OFF),
                rulebook.GOING_OUT,
                rulebook.LAYING_OFF,
            ]
        )

    def rulings(self) -> list[Rule]:
        return _rulings_on(self._best)

    def _out_of_reach(self) -> str | None:
        return out_of_reach(self.start.table, len(self.start.hand), self.round, self.variant, whole_hand=True)


def _rulings_on(board: Board) -> list[Rule]:
    rulings = [ruling for step in board.steps for ruling in step.verdict.rulings]
    return unique([*rulings, rulebook.FREE_DISCARD] if board.hand == (JOKER,) else rulings)


def _how(step: Step, words: Words) -> Block:
    fits = words.text("verdict.layoff.legal", card=chips([step.verdict.card]))
    return {"say": [*fits, " ", *how_it_fits(step.placement, words)]}


def _ends(step: Step, words: Words) -> list[QuestionEnd]:
    """The ways to settle a step, each with the move that takes it."""
    return [
        {
            "move": settled(step.meld, step.verdict, placement).as_json(),
            "text": words.text(f"quiz.out.end.{placement.end}"),
            "row": faces(placement.meld, new=[placement.at]),
        }
        for placement in step.verdict.placements
    ]
