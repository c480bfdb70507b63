"""What the practice table asks. Each request brings the save, and the answer to a change brings the next."""

from collections.abc import Callable
from typing import Literal, NotRequired, TypedDict, cast

from loba.api.calls import takes
from loba.api.deals import DealSource, named_deal
from loba.bots import BOT_LEVELS
from loba.explain.explanation import Explanation
from loba.explain.moves import explain_move
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.formats.moves import TableMove, move_json, read_move
from loba.game import Discard, LayDown, MoveVerdict, judge_move, new_game
from loba.practice.coach import standing, suggestion
from loba.practice.hindsight import assessment_of, ended_rounds, for_progress, round_review
from loba.practice.review import Assessment
from loba.practice.save import open_save, write_save
from loba.practice.scene import scene
from loba.practice.session import Session, begin
from loba.practice.shapes import EndedRound, TableReply, TableScene
from loba.practice.shared import challenge, game_of
from loba.practice.table_help import arrange, joker_options
from loba.practice.tips import doubt, tip
from loba.rules.cards import spell
from loba.rules.errors import Json
from loba.rules.reasons import require_possible


class TableAction(TypedDict):
    """What a game and a trial are both asked."""

    action: Literal[
        "new", "open", "bot", "deal", "sort", "tips", "move", "undo", "arrange", "standing", "suggestion"
    ]
    move: NotRequired[TableMove]
    settled: NotRequired[int]  # how many of the move's melds have their jokers placed
    sure: NotRequired[bool]  # of a rash discard
    cards: NotRequired[str]  # to arrange


class GameSetUp(DealSource, total=False):
    """A shared deal needs nothing more than `tips`."""

    rules: str
    options: Json
    bots: int
    level: str
    round: int  # to play alone
    seed: int
    tips: bool


class TableRequest(TableAction, GameSetUp):
    save: NotRequired[object]


class TableAnswer(TableReply, total=False):
    save: Json  # after a change; help is one, though it brings no scene
    scene: TableScene
    ended: EndedRound  # only with the move that ends a round


# The session after an action, and what is said if there is no new scene.
Outcome = tuple[Session, TableReply | None]


@takes(TableRequest)
def table(fields: Fields, words: Words) -> TableAnswer:
    if fields.one_of("action", ("new", *_CHANGES, *_QUESTIONS)) == "new":
        return _shown(_new(fields), None, words)
    before = open_save(fields.data.get("save"))
    after, reply = act(before, fields, words)
    if reply:
        return cast(TableAnswer, reply if after == before else {**reply, "save": write_save(after)})
    assessed = assessment_of(after)
    answer = _shown(after, assessed, words)
    if after.round.over and not before.round.over:
        answer["ended"] = for_progress(after, assessed)
    return answer


def act(session: Session, fields: Fields, words: Words) -> Outcome:
    action = fields.one_of("action", (*_CHANGES, *_QUESTIONS))
    return (
        (_CHANGES[action](session), None)
        if action in _CHANGES
        else _QUESTIONS[action](session, fields, words)
    )


def _shown(session: Session, assessed: Assessment | None, words: Words) -> TableAnswer:
    shown = scene(session, words)
    shown["review"] = round_review(session, assessed, words)
    if assessed:
        shown["challenge"] = challenge(session)
    shown["ended_rounds"] = ended_rounds(session)
    return {"save": write_save(session), "scene": shown}


def _refused(verdict: MoveVerdict, words: Words) -> TableReply:
    return {"refusal": verdict.reasons[0].code, "blocks": explain_move(verdict, words).blocks()}


def _new(fields: Fields) -> Session:
    tips = fields.get("tips", bool, False)
    if "deal" in fields or "daily" in fields:
        shared = named_deal(fields)
        return begin(game_of(shared), shared.opponents, tips)
    variant, bots = fields.variant(), fields.get("bots", int)
    only_round = fields.get("round", int) if "round" in fields else None
    game = new_game(variant, bots + 1, fields.get("seed", int), only_round)
    return begin(game, (fields.one_of("level", BOT_LEVELS),) * bots, tips)


def _move(session: Session, fields: Fields, words: Words) -> Outcome:
    """Make the move, or say why not, or ask where a joker goes or whether a rash discard is meant."""
    verdict = judge_move(session.round, read_move(Fields(fields.get("move", dict))), session.seat)
    if not verdict.legal:
        return session, _refused(verdict, words)
    if options := joker_options(verdict, fields.get("settled", int, 0), words):
        return session, {"blocks": Explanation(words.text("table.joker.which")).blocks(), "options": options}
    move, asks = verdict.move, session.tips and not fields.get("sure", bool, False)
    if asks and isinstance(move, Discard) and (question := doubt(move.card, session.view, words)):
        return session.helped(), {"blocks": question.blocks(), "doubted": move_json(move)}
    was_tipped = session.tips and tip(session.view, words)
    return (session.helped() if was_tipped else session).after(verdict), None


def _arrange(session: Session, fields: Fields, words: Words) -> Outcome:
    """Share the chosen cards among the contract's melds, unless no lay-down at all would be legal now."""
    state, cards = session.round, fields.cards("cards")
    verdict = judge_move(state, LayDown(()), session.seat)
    if verdict.on_cards is None:
        return session, _refused(verdict, words)
    require_possible(cards)
    groups = arrange(cards, state.number, state.variant)
    return session, {"groups": [spell(group).split() for group in groups]}


def _standing(session: Session, fields: Fields, words: Words) -> Outcome:
    return session.helped(), {"blocks": standing(session.view, words).blocks()}


def _suggestion(session: Session, fields: Fields, words: Words) -> Outcome:
    return session.helped(), suggestion(session.view, words)


def _undo(session: Session, fields: Fields, words: Words) -> Outcome:
    if session.undo:
        return session.taken_back(), None
    mid_turn = session.round.turn == session.seat and session.round.phase == "drawn"
    why = words.say(f"table.no_undo.{'seen' if mid_turn else 'final'}")
    return session, {"blocks": Explanation(words.text("table.no_undo.lead"), [why]).blocks()}


_CHANGES: dict[str, Callable[[Session], Session]] = {
    "open": lambda session: session,
    "bot": Session.after_bot,
    "deal": Session.dealt_again,
    "sort": Session.sorted_anew,
    "tips": lambda session: session._replace(tips=not session.tips),
}
_QUESTIONS: dict[str, Callable[[Session, Fields, Words], Outcome]] = {
    "move": _move,
    "undo": _undo,
    "arrange": _arrange,
    "standing": _standing,
    "suggestion": _suggestion,
}
