"""What the practice table asks. Each request brings the save, and the answer to a change brings the next."""

from collections.abc import Callable

from loba.bots import LEVELS
from loba.cards import spell
from loba.errors import Json
from loba.fields import Fields
from loba.game import LayDown, MoveVerdict, judge_move, new_game, view_of
from loba.game.explaining import explain_move
from loba.game.moves import read_move
from loba.practice.coach import standing, suggestion
from loba.practice.laying import arrange, joker_options
from loba.practice.saves import open_save, write_save
from loba.practice.scene import scene
from loba.practice.sitting import LEARNER, Sitting, handiest_order
from loba.reasons import require_possible
from loba.wording import Words


def table(fields: Fields, words: Words) -> Json:
    action = fields.one_of("action", ("new", *_CHANGES, *_QUESTIONS))
    if action == "new":
        return _shown(_new(fields), words)
    sitting = open_save(fields.data.get("save"))
    if action in _CHANGES:
        return _shown(_CHANGES[action](sitting), words)
    return _QUESTIONS[action](sitting, fields, words)


def _shown(sitting: Sitting, words: Words) -> Json:
    return {"save": write_save(sitting), "scene": scene(sitting, words)}


def _refused(verdict: MoveVerdict, words: Words) -> Json:
    return {"refusal": verdict.reasons[0].code, "blocks": explain_move(verdict, words)}


def _new(fields: Fields) -> Sitting:
    rules, bots = fields.rules(), fields.get("bots", int)
    only_round = fields.get("round", int) if "round" in fields else None
    game = new_game(rules, bots + 1, fields.get("seed", int), only_round)
    return Sitting(game, (fields.one_of("level", LEVELS),) * bots, handiest_order(game.round))


def _move(sitting: Sitting, fields: Fields, words: Words) -> Json:
    """Make the move, or say why not, or ask where a joker goes."""
    verdict = judge_move(sitting.round, read_move(Fields(fields.get("move", dict))), LEARNER)
    if not verdict.legal:
        return _refused(verdict, words)
    if options := joker_options(verdict, fields.get("settled", int, 0), words):
        return {"blocks": [words.lead("table.joker.which")], "options": options}
    return _shown(sitting.after(verdict), words)


def _arrange(sitting: Sitting, fields: Fields, words: Words) -> Json:
    """Share the chosen cards among the contract's melds, unless no lay-down at all would be legal now."""
    state, cards = sitting.round, fields.cards("cards")
    verdict = judge_move(state, LayDown(()), LEARNER)
    if verdict.on_cards is None:
        return _refused(verdict, words)
    require_possible(cards)
    return {"groups": [spell(group).split() for group in arrange(cards, state.number, state.rules)]}


def _standing(sitting: Sitting, fields: Fields, words: Words) -> Json:
    return {"blocks": standing(view_of(sitting.round, LEARNER), words)}


def _suggestion(sitting: Sitting, fields: Fields, words: Words) -> Json:
    return suggestion(view_of(sitting.round, LEARNER), words)


def _undo(sitting: Sitting, fields: Fields, words: Words) -> Json:
    if sitting.undo:
        return _shown(sitting.taken_back(), words)
    mid_turn = sitting.round.turn == LEARNER and sitting.round.phase == "drawn"
    return {
        "blocks": [
            words.lead("table.no_undo.lead"),
            words.say(f"table.no_undo.{'seen' if mid_turn else 'final'}"),
        ]
    }


_CHANGES: dict[str, Callable[[Sitting], Sitting]] = {
    "open": lambda sitting: sitting,
    "bot": Sitting.after_bot,
    "deal": Sitting.dealt_again,
    "sort": lambda sitting: sitting._replace(order="rank" if sitting.order == "suit" else "suit"),
}
_QUESTIONS: dict[str, Callable[[Sitting, Fields, Words], Json]] = {
    "move": _move,
    "undo": _undo,
    "arrange": _arrange,
    "standing": _standing,
    "suggestion": _suggestion,
}
