"""One round within a save: its position and its moves, as JSON and back."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from loba.formats.fields import Fields
from loba.formats.moves import event_json
from loba.game import STOCK, Event, Round
from loba.game.moves import ACTIONS, SOURCES
from loba.game.round import PHASES, SEED_BITS, open_history
from loba.game.soundness import flaw
from loba.rules.cards import NAMES, PACK, Card, Cards, spell, unspell
from loba.rules.errors import CannotJudge, Json
from loba.rules.meld import Meld
from loba.rules.meld_types import long_type
from loba.rules.meld_verdict import judge_meld, judge_meld_among
from loba.rules.variant import Variant

# No honest save comes near this. It keeps a damaged one quick to refuse.
_MOST_MOVES = 20_000


def write_round(state: Round, advised: Sequence[int]) -> Json:
    moves = [
        event_json(event) | ({"reshuffled": True} if event.reshuffled else {})
        for event in open_history(state)
    ]
    return {"position": write_position(state), "moves": moves, "advised": list(advised)}


def read_round(fields: Fields, variant: Variant, number: int, players: int) -> Round:
    """Raises `damaged_save` with the part at fault. No move is replayed."""
    with part("position"):
        state = read_position(Fields(fields.get("position", dict)), variant, number, players)
    with part("moves"):
        return _with_history(state, fields.items("moves", 0, _MOST_MOVES))


def read_advised(fields: Fields) -> tuple[int, ...]:
    """A round that was saved before format 3 has no such list."""
    with part("advised"):
        return tuple(
            fields.numbers("advised", 0, _MOST_MOVES, range(_MOST_MOVES)) if "advised" in fields else ()
        )


def write_position(state: Round) -> Json:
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


@contextmanager
def part(name: str) -> Iterator[None]:
    """Tells any fault within as damage to this part of the save."""
    try:
        yield
    except CannotJudge as error:
        field = error.facts.get("field")
        where = name if field in (None, name) else f"{name}.{field}"
        raise CannotJudge("damaged_save", part=where) from None


def require(sound: bool, field: str) -> None:
    if not sound:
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
    require(len(cards) == 1, field)
    return cards[0]


def _meld(text: object, variant: Variant, round: int, field: str) -> Meld:
    cards = _cards(text, field)
    if kind := long_type(variant.contract(round)):
        readings = judge_meld_among(cards, [kind], variant).readings
    else:
        readings = judge_meld(cards, variant, "table").readings
    require(bool(readings) and readings[0].cards == cards, field)
    return readings[0]


def read_position(fields: Fields, variant: Variant, number: int, players: int) -> Round:
    hands = tuple(_cards(text, "hands") for text in fields.items("hands", players, players))
    owners = tuple(fields.numbers("owners", 0, len(PACK), range(players)))
    state = Round(
        variant,
        number,
        dealer=fields.number("dealer", range(players)),
        hands=hands,
        stock=_cards(fields.get("stock", str), "stock"),
        discards=_cards(fields.get("discards", str), "discards"),
        turn=fields.number("turn", range(players)),
        down=tuple(seat in owners for seat in range(players)),
        seed=fields.number("next_shuffle", range(2**SEED_BITS + 1)),
        phase=fields.one_of("phase", PHASES),
        drawn=_card(fields, "drawn") if fields.get("drawn", str) else None,
        table=tuple(_meld(text, variant, number, "table") for text in fields.items("table", 0, len(PACK))),
        owners=owners,
        reshuffles=fields.number("reshuffles", range(variant.reshuffles + 1)),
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
    seat, action = fields.number("seat", range(state.players)), fields.one_of("do", ACTIONS)
    if action == "lay_down":
        melds = tuple(
            _meld(text, state.variant, state.number, "melds")
            for text in fields.items("melds", 0, len(state.contract))
        )
        return Event(seat, action, melds=melds)
    card = _card(fields, "card")
    if action == "draw":
        source = fields.one_of("from", SOURCES)
        return Event(seat, action, card, source, reshuffled=fields.get("reshuffled", bool, False))
    if action == "lay_off":
        result = _meld(fields.get("result", str), state.variant, state.number, "result")
        require(card in result.cards, "result")
        return Event(seat, action, card, melds=(result,), meld=fields.number("meld", range(len(state.table))))
    return Event(seat, action, card)
