"""The easy bot plays like a careful beginner.

It builds towards the contract, takes a discard that finishes a meld, throws its dearest spare card, goes down
at once and lays off what fits. It counts no cards, and gives no thought to what others collect.
"""

from loba.bots.advice import Advice, discard, draw, has_cards_to_go_down, lay_down
from loba.cards import JOKER, NAMES, Card
from loba.game import LayOff, View
from loba.layoffs import placements
from loba.rules import REAL
from loba.scoring import card_points
from loba.solver import missing, solve


def advise(view: View) -> Advice:
    if view.phase == "draw":
        return draw(view, _wants(view, view.discards[-1]))
    return _empty_the_hand(view) if view.is_down else _build(view)


def _wants(view: View, card: Card) -> bool:
    if view.is_down:
        return _home_for(view, card) is not None
    larger = (*view.hand, card)
    if missing(larger, view.number, view.rules) == missing(view.hand, view.number, view.rules):
        return False
    if card == JOKER or REAL in view.contract:
        return True
    return any(
        card in start.cards and not start.lacks for start in solve(larger, view.number, view.rules).starts
    )


def _build(view: View) -> Advice:
    solution = solve(view.hand, view.number, view.rules)
    if solution.melds and has_cards_to_go_down(view):
        return lay_down(solution.melds)
    card = max(solution.spare or view.hand, key=lambda card: (card != JOKER, card_points(card, view.rules)))
    return discard(view, card, "least_use_to_contract")


def _empty_the_hand(view: View) -> Advice:
    dearest_first = sorted(view.hand, key=lambda card: -card_points(card, view.rules))
    homes = [(card, _home_for(view, card)) for card in dearest_first]
    if view.phase == "drawn" and len(view.hand) > 1:
        for card, home in homes:
            if home is not None:
                return Advice(LayOff(card, home), "fewer_cards_to_count", {"card": NAMES[card]})
    for card, home in homes:
        if home is None:
            return discard(view, card, "costly_and_stuck")
    return discard(view, dearest_first[-1], "last_to_be_laid_off")


def _home_for(view: View, card: Card) -> int | None:
    """The first meld that takes the card."""
    return next((index for index, meld in enumerate(view.table) if placements(meld, card, view.rules)), None)
