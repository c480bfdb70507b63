"""A round move by move. State N is the round before move N, and the last is the round after them all."""

from collections import Counter
from collections.abc import Iterable

from loba.game.moves import STOCK, Discard, Draw, Event, LayDown, LayOff, Move
from loba.game.referee import judge_move, play
from loba.game.round import Round, open_history
from loba.rules.cards import PACK, Card, without
from loba.rules.errors import CannotJudge
from loba.rules.meld import cards_of
from loba.rules.seating import starter

# A seat, its move, and for a draw the card that came, if that is known.
Played = tuple[int, Move, Card | None]


def replay(dealt: Round, moves: Iterable[Move]) -> list[Round]:
    """For legal moves, with the stock as it was dealt."""
    states = [dealt]
    for move in moves:
        states.append(play(states[-1], move))
    return states


def retrace(dealt: Round, moves: Iterable[Played]) -> list[Round]:
    """For moves from outside: the stock gives up the cards that they name. A fault is a `bad_record`."""
    states = [dealt]
    for index, (seat, move, card) in enumerate(moves):
        verdict = judge_move(states[-1], move, seat)
        after = verdict.after
        if verdict.reasons:
            raise CannotJudge("bad_record", problem="illegal", move=index, reason=verdict.reasons[0].code)
        if len(after.history) == index:  # the stock ran out once too often, so nothing was drawn
            raise CannotJudge("bad_record", problem="illegal", move=index, reason="round_over")
        if isinstance(move, Draw) and card is not None and card != after.drawn:
            if move.source != STOCK or card not in after.stock:
                raise CannotJudge("bad_record", problem="not_in_pile", move=index)
            after = _having_drawn(after, card)
        states.append(after)
    return states


def _having_drawn(state: Round, card: Card) -> Round:
    """Just after a draw from the stock, with the card that came exchanged for another of the stock."""
    *hand, came = state.hand
    stock = list(state.stock)
    stock[stock.index(card)] = came
    return state._replace(
        hands=(*state.hands[: state.turn], (*hand, card), *state.hands[state.turn + 1 :]),
        stock=tuple(stock),
        drawn=card,
        hidden_draws=(*state.hidden_draws[:-1], card),
    )


def move_of(event: Event) -> Move:
    if event.source:
        return Draw(event.source)
    if event.card is None:
        return LayDown(tuple(meld.cards for meld in event.melds))
    return Discard(event.card) if event.meld is None else LayOff(event.card, event.meld, event.melds[0].cards)


def states_of(state: Round) -> list[Round] | None:
    """Every state from the deal to this one, from its own history. None if that does not lead here."""
    events = open_history(state)
    try:
        states = retrace(as_dealt(state), ((e.seat, move_of(e), e.card) for e in events))
    except (CannotJudge, ValueError):
        return None
    last = states[-1]
    return [*states[:-1], state] if (last.table, last.discards) == (state.table, state.discards) else None


def as_dealt(state: Round) -> Round:
    """Raises ValueError if the moves cannot be taken back to a whole deal."""
    hands = [list(hand) for hand in state.hands]
    stock = list(state.stock)
    for event in reversed(open_history(state)):
        cards = list(cards_of(event.melds)) if event.card is None else [event.card]
        hands[event.seat] = without(hands[event.seat], cards) if event.source else hands[event.seat] + cards
        if event.source == STOCK:
            stock = [] if event.reshuffled else stock + cards
    if any(len(hand) != state.variant.deal_size(state.number) for hand in hands):
        raise ValueError("the history does not begin at the deal")
    (upcard,) = (Counter(PACK) - Counter(card for pile in (*hands, stock) for card in pile)).elements()
    return Round(
        state.variant,
        state.number,
        state.dealer,
        tuple(map(tuple, hands)),
        tuple(stock),
        (upcard,),
        starter(state.dealer, state.players),
        (False,) * state.players,
        state.seed,
    )
