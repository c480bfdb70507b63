"""What the score pad knows of the pack and the seats, asked of the engine so that it needs no runtime.

Whatever a house option can change is in house_terms.py.
"""

from collections import Counter

from loba.game import new_game, next_round
from loba.rules.cards import JOKER, NAMES, PACK, RANKS, Card, rank_of
from loba.rules.errors import Json
from loba.rules.meld_types import FEWEST_PLAYERS, MOST_PLAYERS
from loba.rules.options import OPTIONS
from loba.rules.rule_sets import LOBA, PRESETS
from loba.rules.score import card_points, winners
from loba_site.model.choices import values_of
from loba_site.model.figures import settable_figures

# How many names a sheet takes. Above the game's own limit, the pad gives advice.
PAD_SEATS = range(FEWEST_PLAYERS, 9)


def score_tables() -> Json:
    """features/score/tables.ts describes each field."""
    copies = Counter(map(_key, PACK))
    game = new_game(LOBA, MOST_PLAYERS, seed=0)
    following = next_round(game._replace(round=game.round._replace(phase="over")))
    seats = {"starts": game.round.turn, "dealsNext": following.round.dealer}
    highest = [option.apply(LOBA, values[-1]) for option in OPTIONS.values() if (values := values_of(option))]
    return {
        "prices": {
            name: {_key(card): card_points(card, variant) for card in PACK}
            for name, variant in PRESETS.items()
        },
        "largestBonus": max(settable_figures(variant)["bonus"] for variant in highest),
        "keys": list(copies),
        "copies": copies,
        "undealt": len(game.round.discards),
        "mostPlayers": MOST_PLAYERS,
        "seating": {role: (seat - game.round.dealer) % MOST_PLAYERS for role, seat in seats.items()},
        "best": "lowest" if winners([1, 2]) == [0] else "highest",
        "tiesShare": len(winners([1, 1])) > 1,
    }


def _key(card: Card) -> str:
    """Suits cost nothing, so the keypad has a key for each rank, and one for the joker."""
    return NAMES[card] if card == JOKER else RANKS[rank_of(card) - 1]
