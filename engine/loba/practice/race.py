"""How far each player of an ended round was from going down, and then from going out, turn by turn."""

from collections.abc import Collection
from typing import Literal, TypedDict

from loba.game import Round
from loba.practice.narration import turns
from loba.solver.contracts import missing

# Short of the contract; holding it, but not down; down, with cards left; out.
Stage = Literal["short", "ready", "down", "out"]


class RaceTurn(TypedDict):
    """A player at the end of one of their turns. Step N is the round before move N."""

    first: int  # the step after the turn's first move
    last: int  # and after its last
    slip: int | None  # the first of its steps that shows a finding
    stage: Stage
    cards: int  # `missing` until the player is down, and then the cards in their hand


class RaceLane(TypedDict):
    seat: int
    turns: list[RaceTurn]  # the deal, as step 0, and then each of the player's turns


def race(states: list[Round], slips: Collection[int]) -> list[RaceLane]:
    """A lane for each player, in the order in which they first played. `slips` are steps."""
    dealt = states[0]

    def standing(seat: int, first: int, last: int) -> RaceTurn:
        stage, cards = _distance(states[last], seat)
        slip = next((step for step in range(first, last + 1) if step in slips), None)
        return {"first": first, "last": last, "slip": slip, "stage": stage, "cards": cards}

    seats = [(dealt.turn + place) % dealt.players for place in range(dealt.players)]
    lanes = {seat: [standing(seat, 0, 0)] for seat in seats}
    made = 0
    for turn in turns(states[-1].history):
        lanes[turn[0].seat].append(standing(turn[0].seat, made + 1, made + len(turn)))
        made += len(turn)
    return [{"seat": seat, "turns": lanes[seat]} for seat in seats]


def _distance(state: Round, seat: int) -> tuple[Stage, int]:
    hand = state.hands[seat]
    if state.down[seat]:
        return "down" if hand else "out", len(hand)
    lacks = missing(hand, state.number, state.variant)
    return "short" if lacks else "ready", lacks
