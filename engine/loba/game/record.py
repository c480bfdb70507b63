"""The record of a round, as docs/interface.md gives it."""

from loba.cards import NAMES, spell
from loba.errors import Json
from loba.game.moves import STOCK, Event
from loba.game.state import Round


def open_history(state: Round) -> list[Event]:
    """Every move so far, with the cards from the stock named."""
    hidden = iter(state.hidden_draws)
    return [event._replace(card=next(hidden)) if event.source == STOCK else event for event in state.history]


def round_record(dealt: Round, ended: Round, game: int = 0) -> Json:
    """From one round as it was dealt and as it ended."""
    return {
        "rules": dealt.rules.name,
        "options": dealt.rules.options,
        "game": game,
        "round": dealt.number,
        "dealer": dealt.dealer,
        "hands": [spell(hand) for hand in dealt.hands],
        "upcard": NAMES[dealt.discards[-1]],
        "moves": [move.as_json() for move in open_history(ended)],
        "penalties": list(ended.penalties),
    }
