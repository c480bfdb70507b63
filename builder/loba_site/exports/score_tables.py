"""What the engine declares of the pack and the seats, so that the score pad needs no runtime.

Whatever a house option can change is in house_terms.py.
"""

from collections import Counter

from loba.rules.cards import JOKER, NAMES, PACK, RANKS, Card, rank_of
from loba.rules.errors import Json
from loba.rules.meld_types import MOST_PLAYERS
from loba.rules.options import OPTIONS
from loba.rules.rule_sets import PRESETS
from loba.rules.score import LOWEST_WINS, TIES_SHARE, card_points
from loba.rules.seating import DEALS_NEXT, STARTS, UPCARDS
from loba_site.model.choices import values_of
from loba_site.model.content import Content


def score_tables(content: Content) -> Json:
    """domain/score/tables.ts describes each field."""
    copies = Counter(map(_key, PACK))
    return {
        "prices": {
            name: {_key(card): card_points(card, variant) for card in PACK}
            for name, variant in PRESETS.items()
        },
        "largestBonus": values_of(OPTIONS["out_bonus"])[-1],
        "keys": list(copies),
        "copies": copies,
        "undealt": UPCARDS,
        "mostPlayers": MOST_PLAYERS,
        "seating": {"starts": STARTS, "dealsNext": DEALS_NEXT},
        "best": "lowest" if LOWEST_WINS else "highest",
        "tiesShare": TIES_SHARE,
        "examples": content.contract_examples,
    }


def _key(card: Card) -> str:
    """Suits cost nothing, so the keypad has a key for each rank, and one for the joker."""
    return NAMES[card] if card == JOKER else RANKS[rank_of(card) - 1]
