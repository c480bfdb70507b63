"""The strong bot. It asks the solver what each discard would cost, and counts the cards that are gone."""

from collections.abc import Sequence
from itertools import product

from loba.bots import real
from loba.bots.advice import Advice, discard, draw, has_cards_to_go_down, lay_down, without
from loba.bots.memory import Memory, next_seat, recall
from loba.bots.worth import chance_next_takes, fits, nearly_fits, promise
from loba.cards import NAMES, Card, naturals
from loba.game import LayOff, View
from loba.melds import Meld, layouts
from loba.pieces import Tally, cards_in, tally_of
from loba.rules import REAL, TRIO
from loba.scoring import card_points, hand_points
from loba.search import Search
from loba.shedding import shed
from loba.solver import every_contract, missing, solve

# Before going down, worth is measured in outs that may still come.
_DISCARDED_COPY = 0.1
_PROMISE = 0.4
_FITS_THE_TABLE = 8.0
_POINT = 0.15
_POINT_ONCE_ANYONE_IS_DOWN = 0.8
_FEEDS_A_LAY_OFF = 10.0
_FEEDS_A_MELD = 20.0
# After going down it is measured in points.
_NEARLY_FITS = 4.0
_POINTS_PER_OUT = 1.2


def advise(view: View) -> Advice:
    if REAL in view.contract and not view.is_down:
        return real.advise(view)
    if view.phase == "draw":
        return draw(view, _wants(view, view.discards[-1]))
    return _empty_the_hand(view) if view.is_down else _build(view)


def _wants(view: View, card: Card) -> bool:
    hand, larger = view.hand, (*view.hand, card)
    if view.is_down:
        return shed(larger, view.table, view.rules).laid > shed(hand, view.table, view.rules).laid
    return missing(larger, view.number, view.rules) < missing(hand, view.number, view.rules)


def _build(view: View) -> Advice:
    search = Search(view.hand, view.contract)
    most = search.most()
    if most == view.rules.contract_size(view.number) and has_cards_to_go_down(view):
        return lay_down(_best_contract(view))
    outs = _outs_after_each_discard(view.hand, search, most)
    if not outs:
        spare = solve(view.hand, view.number, view.rules).spare
        return discard(view, min(spare or view.hand), "least_use_to_contract")
    memory = recall(view)
    live = [
        count + _DISCARDED_COPY * gone for count, gone in zip(memory.to_come, memory.discarded, strict=True)
    ]
    point = _POINT_ONCE_ANYONE_IS_DOWN if any(view.down) else _POINT

    def worth(card: Card) -> float:
        return (
            _PROMISE * promise(card, without(view.hand, [card]), view, live)
            + _FITS_THE_TABLE * fits(card, view.table, view.rules)
            + _danger(card, view, memory)
            - sum(live[out] for out in cards_in(outs[card]))
            - point * card_points(card, view.rules)
        )

    return discard(view, min(outs, key=worth), "least_use_to_contract")


def _outs_after_each_discard(hand: Sequence[Card], search: Search, most: int) -> dict[Card, Tally]:
    """For each natural card that a best try can do without, the outs once it has gone."""
    supply = tally_of(naturals(hand))
    by_spare: dict[Tally, Tally] = {}
    for choice in search.choices(most):
        spare, wants = supply, 0
        for slot, piece in choice:
            spare -= piece.tally
            wants |= slot.wants(piece)
        by_spare[spare] = by_spare.get(spare, 0) | wants
    outs: dict[Card, Tally] = {}
    for spare, wants in by_spare.items():
        for card in cards_in(spare):
            outs[card] = outs.get(card, 0) | wants
    return outs


def _danger(card: Card, view: View, memory: Memory) -> float:
    """What the next player stands to gain from this discard."""
    if view.down[next_seat(view)]:
        return _FEEDS_A_LAY_OFF * fits(card, view.table, view.rules)
    return _FEEDS_A_MELD * chance_next_takes(card, view, memory)


def _best_contract(view: View) -> tuple[Meld, ...]:
    """The contract that leaves the most cards to lay off next turn, and then the fewest points."""

    def prospects(melds: tuple[Meld, ...]) -> tuple[int, int]:
        left = without(view.hand, (card for meld in melds for card in meld.cards))
        return shed(left, (*view.table, *melds), view.rules).laid, -hand_points(left, view.rules)

    every_way = (
        melds
        for contract in every_contract(view.hand, view.number, view.rules)
        for melds in product(*([meld] if meld.kind == TRIO else layouts(meld.cards) for meld in contract))
    )
    return max(every_way, key=prospects)


def _empty_the_hand(view: View) -> Advice:
    plan = shed(view.hand, view.table, view.rules)
    if plan.moves and view.phase == "drawn":
        card, index, result = plan.moves[0]
        return Advice(LayOff(card, index, result.cards), "fewer_cards_to_count", {"card": NAMES[card]})
    memory = recall(view)

    def worth(card: Card) -> float:
        return (
            _NEARLY_FITS * nearly_fits(card, view.table)
            + _POINTS_PER_OUT * _danger(card, view, memory)
            - card_points(card, view.rules)
        )

    card = min(plan.kept, key=worth)
    stuck = not fits(card, view.table, view.rules)
    return discard(view, card, "costly_and_stuck" if stuck else "last_to_be_laid_off")
