"""A sitting as JSON, and back. docs/stored-data.md describes the format."""

from collections.abc import Iterator
from contextlib import contextmanager

from loba.bots import BOTS
from loba.cards import NAMES, PACK, Card, Cards, spell, unspell
from loba.errors import CannotJudge, Json
from loba.fields import Fields
from loba.game import MOST_RESHUFFLES, STOCK, Event, Game, Round
from loba.game.moves import ACTIONS, SOURCES
from loba.game.record import open_history
from loba.game.soundness import flaw
from loba.game.state import PHASES, SEED_BITS, require_seats
from loba.meld_verdicts import lying_meld
from loba.melds import Meld
from loba.practice.sitting import LEARNER, ORDERS, Sitting
from loba.rules import REAL, Rules

FORMAT = 1

# No honest save comes near these. They keep a damaged one quick to refuse.
_MOST_MOVES = 20_000
_MOST_POINTS = 10_000


def write_save(sitting: Sitting) -> Json:
    game, state = sitting.game, sitting.round
    return {
        "format": FORMAT,
        "rules": state.rules.name,
        "options": state.rules.options,
        "opponents": list(sitting.opponents),
        "order": sitting.order,
        "round": state.number,
        "last_round": game.last_round,
        "scores": [list(penalties) for penalties in game.earlier],
        "next_deal": game.seed,
        "position": _write_position(state),
        "moves": [
            event.as_json() | ({"reshuffled": True} if event.reshuffled else {})
            for event in open_history(state)
        ],
        "undo": [_write_position(earlier) for earlier in sitting.undo],
    }


def _write_position(state: Round) -> Json:
    return {
        "dealer": state.dealer,
        "turn": state.turn,
        "phase": state.phase,
        "drawn": "" if state.drawn is None else NAMES[state.drawn],
        "hands": [spell(hand) for hand in state.hands],
        "stock": spell(state.stock),
        "discards": spell(state.discards),
        "table": [str(meld) for meld in state.table],
        "owners": list(state.owners),
        "reshuffles": state.reshuffles,
        "next_shuffle": state.seed,
    }


def open_save(data: object) -> Sitting:
    """Raises `newer_save`, or `damaged_save` with the part at fault. No move is replayed."""
    with _part("save"):
        fields = Fields(data, "save")
        version = _number(fields, "format", 1, 2**SEED_BITS)
    if version > FORMAT:
        raise CannotJudge("newer_save", version=version, known=FORMAT)
    with _part("rules"):
        rules = fields.rules()
    with _part("opponents"):
        opponents = tuple(fields.get("opponents", list))
        require_seats(len(opponents) + 1, rules)
        _require(all(isinstance(name, str) and name in BOTS for name in opponents), "opponents")
    players = len(opponents) + 1
    with _part("order"):
        order = fields.one_of("order", ORDERS)
    with _part("round"):
        number = _number(fields, "round", 1, rules.rounds)
        last_round = _number(fields, "last_round", number, rules.rounds)
        seed = _number(fields, "next_deal", 0, 2**SEED_BITS)
    with _part("scores"):
        scores = tuple(_numbers(row, _MOST_POINTS, "scores") for row in _list(fields, "scores", number - 1))
        _require(all(len(row) == players for row in scores), "scores")
    with _part("position"):
        state = _read_position(Fields(fields.get("position", dict)), rules, number, players)
    with _part("moves"):
        state = _with_history(state, _list(fields, "moves", _MOST_MOVES))
    with _part("undo"):
        undo = _read_undo(_list(fields, "undo", min(len(state.history), len(PACK))), state)
    return Sitting(Game(state, last_round, scores, seed), opponents, order, undo)


@contextmanager
def _part(name: str) -> Iterator[None]:
    """Tells any fault within as damage to this part of the save."""
    try:
        yield
    except CannotJudge as error:
        field = error.facts.get("field")
        where = name if field in (None, name) else f"{name}.{field}"
        raise CannotJudge("damaged_save", part=where) from None


def _require(sound: bool, field: str) -> None:
    if not sound:
        raise CannotJudge("damaged_save", field=field)


def _number(fields: Fields, field: str, least: int, most: int) -> int:
    number = fields.get(field, int)
    _require(least <= number <= most, field)
    return number


def _list(fields: Fields, field: str, longest: int) -> list[object]:
    items = fields.get(field, list)
    _require(len(items) <= longest, field)
    return items


def _numbers(items: object, most: int, field: str) -> tuple[int, ...]:
    if isinstance(items, list) and all(type(item) is int and 0 <= item <= most for item in items):
        return tuple(items)
    raise CannotJudge("damaged_save", field=field)


def _cards(text: object, field: str) -> Cards:
    if isinstance(text, str) and len(text) <= len("10S ") * len(PACK):
        try:
            return unspell(text)
        except KeyError:
            pass
    raise CannotJudge("damaged_save", field=field)


def _card(fields: Fields, field: str) -> Card:
    cards = _cards(fields.get(field, str), field)
    _require(len(cards) == 1, field)
    return cards[0]


def _meld(text: object, real: bool, field: str) -> Meld:
    cards = _cards(text, field)
    meld = lying_meld(cards)
    _require(meld.cards == cards, field)
    return meld._replace(kind=REAL) if real and meld.low else meld


def _read_position(fields: Fields, rules: Rules, number: int, players: int) -> Round:
    hands = tuple(_cards(text, "hands") for text in _list(fields, "hands", players))
    _require(len(hands) == players, "hands")
    owners = _numbers(_list(fields, "owners", len(PACK)), players - 1, "owners")
    real = REAL in rules.contract(number)
    state = Round(
        rules,
        number,
        dealer=_number(fields, "dealer", 0, players - 1),
        hands=hands,
        stock=_cards(fields.get("stock", str), "stock"),
        discards=_cards(fields.get("discards", str), "discards"),
        turn=_number(fields, "turn", 0, players - 1),
        down=tuple(seat in owners for seat in range(players)),
        seed=_number(fields, "next_shuffle", 0, 2**SEED_BITS),
        phase=fields.one_of("phase", PHASES),
        drawn=_card(fields, "drawn") if fields.get("drawn", str) else None,
        table=tuple(_meld(text, real, "table") for text in _list(fields, "table", len(PACK))),
        owners=owners,
        reshuffles=_number(fields, "reshuffles", 0, MOST_RESHUFFLES),
    )
    if field := flaw(state):
        raise CannotJudge("damaged_save", field=field)
    return state


def _with_history(state: Round, moves: list[object]) -> Round:
    events = [_read_event(Fields(move, "moves"), state) for move in moves]
    return state._replace(
        history=tuple(event._replace(card=None) if event.source == STOCK else event for event in events),
        hidden_draws=tuple(
            event.card for event in events if event.source == STOCK and event.card is not None
        ),
    )


def _read_event(fields: Fields, state: Round) -> Event:
    seat, action = _number(fields, "seat", 0, state.players - 1), fields.one_of("do", ACTIONS)
    real = REAL in state.contract
    if action == "lay_down":
        melds = tuple(_meld(text, real, "melds") for text in _list(fields, "melds", len(state.contract)))
        return Event(seat, action, melds=melds)
    card = _card(fields, "card")
    if action == "draw":
        source = fields.one_of("from", SOURCES)
        return Event(seat, action, card, source, reshuffled=fields.get("reshuffled", bool, False))
    if action == "lay_off":
        result = _meld(fields.get("result", str), real, "result")
        _require(card in result.cards, "result")
        return Event(
            seat, action, card, melds=(result,), meld=_number(fields, "meld", 0, len(state.table) - 1)
        )
    return Event(seat, action, card)


def _read_undo(positions: list[object], state: Round) -> tuple[Round, ...]:
    """Each position is one move before the next, and the last is one move before `state`."""
    rounds = []
    for moves, position in enumerate(positions, len(state.history) - len(positions)):
        earlier = _read_position(Fields(position, "undo"), state.rules, state.number, state.players)
        _require(earlier.turn == state.turn == LEARNER and not (earlier.over or state.over), "turn")
        _require(earlier.stock == state.stock and state.history[moves].source != STOCK, "stock")
        rounds.append(earlier._replace(history=state.history[:moves], hidden_draws=state.hidden_draws))
    return tuple(rounds)
