"""Choices of rules, and links that carry them."""

from urllib.parse import urlencode

from loba.rules.options import MOST_ROUNDS
from loba.rules.rule_sets import LONG_CHILEAN

# As much as a game can hold: each long escalera, and the contracts with the longest names.
LARGEST = {
    "rules": "chile",
    "options": {
        **LONG_CHILEAN.options,
        "rounds": ["sucia", "color", "real"] * (MOST_ROUNDS // 3),
        "faces_and_aces_ten": True,
        "swap_middle_joker": True,
        "real_jokers": 1,
        "out_bonus": 50,
    },
}


def link_to(choice, lang="en", page="house-rules"):
    written = {
        name: ",".join(value) if isinstance(value, list) else str(value).lower()
        for name, value in choice["options"].items()
    }
    return f"{lang}/{page}/?{urlencode({'rules': choice['rules']} | written)}"
