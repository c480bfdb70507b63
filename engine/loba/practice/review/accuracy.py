"""Which moves were a player's own choices, and what share of them drew no finding."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from loba.bots import advise
from loba.game import Round, View, view_of
from loba.practice.review.faults import decisions, fewest_left, find_fault
from loba.practice.review.finding import Finding


class Assessment(NamedTuple):
    findings: list[Finding]  # in the player's own choices, in the order of play
    choices: int
    helped: frozenset[int]  # indices among the round's moves

    @property
    def accuracy(self) -> float | None:
        """In per cent."""
        return 100 * (1 - len(self.findings) / self.choices) if self.choices else None


def assess(states: Sequence[Round], seat: int, advised: Collection[int] = ()) -> Assessment:
    """`advised` are the moves before which help was shown.

    Such a move earns nothing. But one that goes against the coach and draws a finding is the player's own.
    """
    findings, choices, helped = [], 0, set()
    for state, move in decisions(states, seat):
        view, index = view_of(state), len(state.history)
        if _is_forced(view):
            continue
        finding = find_fault(state, move)
        if index in advised and (not finding or move == advise(view).move):
            helped.add(index)
            continue
        choices += 1
        if finding:
            findings.append(finding)
    return Assessment(findings, choices, frozenset(helped))


def _is_forced(view: View) -> bool:
    """The last card, or twins of which one must be thrown. A draw always has two piles."""
    return view.phase != "draw" and len(set(view.hand)) == 1 and fewest_left(view) == len(view.hand) - 1
