"""What a player did well, in counts that are true of the round."""

from collections import Counter
from collections.abc import Collection, Sequence

from loba.explain.explanation import Explanation
from loba.explain.words import Words
from loba.game import DISCARD, Discard, Draw, LayDown, LayOff, Round, view_of
from loba.practice.review.faults import decisions, find_fault
from loba.practice.review.throws import best_of, weigh_discards
from loba.rules.score import card_points

_MOST_TO_SAY = 3


def praise(states: Sequence[Round], seat: int, words: Words, helped: Collection[int] = ()) -> Explanation:
    """It has no lead if there is nothing to praise. The moves that were `helped` earn none."""
    done: Counter[str] = Counter()
    faults: set[str] = set()
    for state, move in decisions(states, seat):
        done["turns"] += isinstance(move, Draw)
        if len(state.history) in helped:
            continue
        finding = find_fault(state, move)
        done["discards"] += isinstance(move, Discard) and not state.down[seat]
        if finding:
            faults.add(finding.code)
        elif isinstance(move, LayDown) and not faults & {"missed_lay_down", "missed_going_out"}:
            done["down_in"] = done["turns"]
        elif isinstance(move, LayOff):
            done["laid_off"] += 1
            done["points"] += card_points(move.card, state.variant)
        elif isinstance(move, Discard) and not state.down[seat]:
            made, spare = weigh_discards(view_of(state), move.card)
            done["best_discards"] += made in spare and made.live >= best_of(spare).live
        elif move == Draw(DISCARD):
            done["taken"] += 1
    done["went_out"] = states[-1].went_out == seat
    said = [
        words.say(
            f"review.praise.{name}", n=done[name], **{k: done[k] for k in ("turns", "discards", "points")}
        )
        for name in ("went_out", "down_in", "best_discards", "laid_off", "taken")
        if done[name]
    ]
    if done["turns"] and not faults:
        return Explanation(words.text("review.praise.clean"), said[:_MOST_TO_SAY])
    return Explanation(words.text("review.praise.lead") if said else None, said[:_MOST_TO_SAY])
