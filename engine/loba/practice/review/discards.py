"""Was it the right card to throw?"""

from loba.bots.worth import nearly_fits
from loba.game import Discard, View
from loba.practice.review.finding import Code, Fault
from loba.practice.review.throws import Throw, best_of, weigh_discards
from loba.rules.cards import JOKER, NAMES, Card, spell
from loba.rules.meld_types import long_type
from loba.solver.dead_tries import stranded
from loba.solver.discards import are_far_fewer, live_copies

# A card is dear beside another if it costs this many points more, and as cheap if within this many.
_DEARER_BY, _AS_CHEAP = 6, 2


def discard_fault(view: View, card: Card) -> Fault | None:
    """For a player who has put on the table all that they could."""
    made, spare = weigh_discards(view, card)
    best = best_of(spare)

    def fault(code: Code, better: Throw, **facts: object) -> Fault:
        return Fault(code, (Discard(better.card),), {"card": NAMES[card], **facts})

    if made.lacks > best.lacks and not view.is_down:
        if card in stranded(view.hand, view.number, view.variant, live_copies(view.hand, view.seen())):
            return None
        return fault("broke_contract", best, missing=made.lacks, better_missing=best.lacks)
    threatened = any(down for seat, down in enumerate(view.down) if seat != view.seat)
    # Outs may fairly be given up for safety or for points, and in a long escalera for a better suit.
    excused = (made.is_safe and not best.is_safe) or (threatened and made.points >= best.points + _DEARER_BY)
    if are_far_fewer(made.live, best.live) and not excused and not long_type(view.contract):
        return fault("few_outs", best, live=made.live, better_live=best.live)
    free = [throw for throw in spare if throw.is_safe and throw.live >= made.live]
    if made.want:
        # To keep a card costs its points, unless it can be laid off later.
        cost = 0 if made.fits or card == JOKER else made.points
        if safe := [throw for throw in free if throw.points >= cost - _AS_CHEAP]:
            return fault("fed_next_player", best_of(safe), sign=made.want.sign, taken=spell(made.want.taken))
    if threatened:
        dear = [
            throw
            for throw in free
            if throw.points >= made.points + _DEARER_BY
            and not (view.is_down and nearly_fits(throw.card, view.table, view.variant.runs))
        ]
        if dear:
            dearest = best_of(dear)
            return fault("kept_dear_card", dearest, points=made.points, better_points=dearest.points)
    return None
