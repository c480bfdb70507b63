"""The record of a round, as docs/interface.md gives it."""

from loba.cards import NAMES, spell
from loba.errors import Json
from loba.game.moves import STOCK
from loba.game.state import Round


def round_record(dealt: Round, ended: Round, game: int = 0) -> Json:
    """From one round as it was dealt and as it ended."""
    hidden = iter(ended.hidden_draws)
    moves = [event._replace(card=next(hidden)) if event.source == STOCK else event for event in ended.history]
    return {
        "rules": dealt.rules.name,
        "options": dealt.rules.options,
        "game": game,
        "round": dealt.number,
        "dealer": dealt.dealer,
        "hands": [spell(hand) for hand in dealt.hands],
        "upcard": NAMES[dealt.discards[-1]],
        "moves": [move.as_json() for move in moves],
        "penalties": list(ended.penalties),
    }
