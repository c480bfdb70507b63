"""Was it the right pile?"""

from collections.abc import Sequence

from loba.game import DISCARD, STOCK, Draw, View
from loba.game.moves import Source
from loba.practice.review.finding import Fault
from loba.practice.review.throws import stuck
from loba.rules.cards import JOKER, NAMES, Card
from loba.rules.meld_types import long_type
from loba.rules.placements import fits_any
from loba.solver.contracts import missing, solve
from loba.solver.dead_tries import stranded
from loba.solver.discards import are_far_fewer, live_copies, spare_discards
from loba.solver.long_escaleras import long_starts
from loba.solver.solution import Start

# A try at a long escalera is worth feeding while it is within this many cards of the best one.
_CLOSE_BEHIND = 2


def draw_fault(view: View, source: Source) -> Fault | None:
    top = view.discards[-1]
    larger = (*view.hand, top)
    if view.is_down:
        # The turn's discard rids the hand of one card that is stuck.
        lacks, then = stuck(view.hand, view), max(stuck(larger, view) - 1, 0)
    else:
        lacks, then = (missing(hand, view.number, view.variant) for hand in (view.hand, larger))
    if not lacks or (source == DISCARD) == (then < lacks):
        return None
    if source == DISCARD and not view.stock_size and view.reshuffles == view.variant.reshuffles:
        return None  # to ask for the stock would have ended the round
    live = live_copies(view.hand, view.seen())
    facts = {"card": NAMES[top], "lacks": lacks}
    if source == STOCK:
        if then and not view.is_down and _may_be_passed(top, view, live):
            return None
        return Fault("passed_useful_discard", (Draw(DISCARD),), facts | {"better_lacks": then})
    if not view.is_down and _has_another_use(top, view, live):
        return None
    return Fault("took_useless_discard", (Draw(STOCK),), facts)


def _may_be_passed(card: Card, view: View, live: Sequence[int]) -> bool:
    """For a card that brings the contract nearer: it helps a dead try, or one of two close ones."""
    if len(_close_long_tries(view)) > 1:
        return True
    return card in stranded((*view.hand, card), view.number, view.variant, live)


def _close_long_tries(view: View) -> list[Start]:
    kind = long_type(view.contract)
    starts = long_starts(view.hand, kind) if kind else []
    return [start for start in starts if start.lacks <= min(one.lacks for one in starts) + _CLOSE_BEHIND]


def _has_another_use(card: Card, view: View, live: Sequence[int]) -> bool:
    """For a card that brings the contract no nearer."""
    hand, number, variant = view.hand, view.number, view.variant
    if fits_any(card, view.table, variant) or stranded(hand, number, variant, live):
        return True
    if tries := _close_long_tries(view):
        return any(card in start.wants for start in tries)
    now = sum(live[out] for out in solve(hand, number, variant).outs)
    return card == JOKER or are_far_fewer(now, spare_discards((*hand, card), number, variant, live)[0].live)
