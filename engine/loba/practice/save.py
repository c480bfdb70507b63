"""A learner's game as JSON, and back. docs/stored-data.md describes the format."""

from loba.bots import BOTS
from loba.formats.fields import Fields
from loba.game import STOCK, Game, Round
from loba.game.round import SEED_BITS, require_seats
from loba.practice.saved_round import (
    part,
    read_advised,
    read_position,
    read_round,
    require,
    write_position,
    write_round,
)
from loba.practice.session import ORDERS, Session
from loba.rules.cards import PACK
from loba.rules.errors import CannotJudge, Json

FORMAT = 3

_PENALTIES = range(-10_000, 10_001)


def write_save(session: Session) -> Json:
    game, state = session.game, session.round
    return {
        "format": FORMAT,
        "rules": state.variant.name,
        "options": state.variant.options,
        "opponents": list(session.opponents),
        "order": session.order,
        "tips": session.tips,
        "round": state.number,
        "last_round": game.last_round,
        "scores": [list(penalties) for penalties in game.earlier],
        "next_deal": game.seed,
        **write_round(state, session.advised),
        "undo": [write_position(earlier) for earlier in session.undo],
        "earlier": list(session.earlier),
    }


def open_save(data: object) -> Session:
    """Raises `newer_save`, or `damaged_save` with the part at fault. Nothing is replayed."""
    with part("save"):
        fields = Fields(data, "save")
        version = fields.number("format", range(1, 2**SEED_BITS + 1))
    if version > FORMAT:
        raise CannotJudge("newer_save", version=version, known=FORMAT)
    with part("rules"):
        variant = fields.variant()
    with part("opponents"):
        opponents = tuple(fields.get("opponents", list))
        require_seats(len(opponents) + 1, variant)
        require(all(isinstance(name, str) and name in BOTS for name in opponents), "opponents")
    players = len(opponents) + 1
    with part("order"):
        order = fields.one_of("order", ORDERS)
    with part("round"):
        number = fields.number("round", range(1, variant.last_round + 1))
        last_round = fields.number("last_round", range(number, variant.last_round + 1))
        seed = fields.number("next_deal", range(2**SEED_BITS + 1))
    with part("scores"):
        rows = (Fields({"scores": row}) for row in fields.items("scores", 0, number - 1))
        scores = tuple(tuple(row.numbers("scores", players, players, _PENALTIES)) for row in rows)
    state = read_round(fields, variant, number, players)
    session = Session(Game(state, last_round, scores, seed), opponents, order)
    with part("undo"):
        undo = _read_undo(fields.items("undo", 0, min(len(state.history), len(PACK))), state, session.seat)
    if version == 1:  # It had no tips, and kept only the scores of earlier rounds.
        tips, earlier = "strong" not in opponents, (None,) * len(scores)
        return session._replace(undo=undo, tips=tips, earlier=earlier)
    with part("tips"):
        tips = fields.get("tips", bool)
    with part("earlier"):
        kept = tuple(fields.items("earlier", len(scores), len(scores)))
    return session._replace(undo=undo, tips=tips, earlier=kept, advised=read_advised(fields))


def _read_undo(positions: list[object], state: Round, seat: int) -> tuple[Round, ...]:
    """Each position is one move before the next, and the last is one move before `state`."""
    rounds = []
    for moves, position in enumerate(positions, len(state.history) - len(positions)):
        earlier = read_position(Fields(position, "undo"), state.variant, state.number, state.players)
        require(earlier.turn == state.turn == seat and not (earlier.over or state.over), "turn")
        require(earlier.stock == state.stock and state.history[moves].source != STOCK, "stock")
        rounds.append(earlier._replace(history=state.history[:moves], hidden_draws=state.hidden_draws))
    return tuple(rounds)
