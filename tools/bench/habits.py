"""What each habit of the course "Playing well" is worth: the strong bot against itself without that habit."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import mean
from typing import NamedTuple

from loba.bots import BOTS, Bot, advise, strong
from loba.bots.strong import Habits
from loba.bots.worth import are_neighbours
from loba.game import DISCARD, STOCK, Discard, Draw, LayDown, Move, View, deal, play, view_of
from loba.rules.cards import JOKER, SUITS, card_of, naturals, rank_of, without
from loba.rules.meld_types import ESCALERA, TRIO
from loba.rules.rule_sets import LOBA
from loba.solver.contracts import solve
from loba.solver.discards import live_copies, spare_discards

from .gains import publish

# Both were fixed before any result was seen.
_FIRST_SEED, _DEALS = 200_000, 5000
_MIXED_ROUNDS = [n for n in LOBA.round_numbers if {TRIO, ESCALERA} == set(LOBA.contract(n))]

# From the view and the strong bot's move, to the move of a bot that lacks one habit.
Lapse = Callable[[View, Move], Move]


def _lapsing(lapse: Lapse) -> Bot:
    def bot(view: View) -> Move:
        advice = advise(view)
        return advice.move if advice.why == "standstill" else lapse(view, advice.move)

    return bot


def _heedless(habits: Habits) -> Bot:
    return lambda view: (advise(view) if view.phase == "draw" else strong.advise(view, habits)).move


def _throws_any_spare_card(view: View, move: Move) -> Move:
    if view.is_down or not isinstance(move, Discard):
        return move
    spare = spare_discards(view.hand, view.number, view.variant, live_copies(view.hand))
    cards = naturals(count.card for count in spare)
    return Discard(Random(sum(view.hand) + len(view.history)).choice(cards)) if cards else move


def _never_takes(view: View, move: Move) -> Move:
    return Draw(STOCK) if isinstance(move, Draw) else move


def _takes_maybes(view: View, move: Move) -> Move:
    """It also takes a card that makes a pair with one in its hand, or is new and near one in its suit."""
    if view.is_down or move != Draw(STOCK) or (top := view.discards[-1]) == JOKER:
        return move
    held = naturals(view.hand)
    pairs = TRIO in view.contract and [*map(rank_of, held)].count(rank_of(top)) == 1
    near = top not in held and any(are_neighbours(top, card, view.variant.runs) for card in held)
    return Draw(DISCARD) if pairs or (near and ESCALERA in view.contract) else move


def _waits_for_the_real_card(view: View, move: Move) -> Move:
    """While nobody is down it will not spend a joker on the contract, unless that goes out."""
    goes_out = len(view.hand) == view.variant.contract_size(view.number) + 1
    if not isinstance(move, LayDown) or JOKER not in view.hand or goes_out or any(view.down):
        return move
    plain = solve(naturals(view.hand), view.number, view.variant)
    if plain.melds:
        return move
    return strong.advise(view._replace(hand=tuple(naturals(view.hand)))).move


def _puts_the_joker_in_a_trio(view: View, move: Move) -> Move:
    """It discards as if its joker were the third card of a pair, and so could not serve the escalera."""
    if view.is_down or JOKER not in view.hand or not isinstance(move, Discard):
        return move
    others = without(view.hand, [JOKER])
    starts = solve(others, view.number, view.variant).starts
    pair = next((s.cards for s in starts if s.kind == TRIO and s.lacks == 1 and JOKER not in s.cards), None)
    if pair is None:
        return move
    third = min((card_of(rank_of(pair[0]), suit) for suit in range(len(SUITS))), key=others.count)
    pretended = strong.advise(view._replace(hand=(*others, third))).move
    return pretended if isinstance(pretended, Discard) and pretended.card in others else move


class Trial(NamedTuple):
    lacking: Bot
    rounds: Sequence[int] = LOBA.round_numbers
    first_seed: int = _FIRST_SEED


_TRIALS = {
    "counting_outs": Trial(_heedless(Habits(counts_outs=False))),
    "remembering_cards": Trial(_heedless(Habits(remembers_cards=False))),
    "choosing_the_spare": Trial(_lapsing(_throws_any_spare_card)),
    "taking_the_discard": Trial(_lapsing(_never_takes)),
    "leaving_maybes": Trial(_lapsing(_takes_maybes)),
    "shedding_points": Trial(_heedless(Habits(sheds_points=False))),
    "watching_the_next": Trial(_heedless(Habits(watches_next_player=False))),
    # Chosen with the result of the one above known, so it has deals of its own.
    "keeping_what_fits": Trial(_heedless(Habits(heeds_the_table=False)), first_seed=300_000),
    "using_the_joker": Trial(_lapsing(_waits_for_the_real_card)),
    "joker_in_escalera": Trial(_lapsing(_puts_the_joker_in_a_trio), _MIXED_ROUNDS),
}


def main() -> None:
    gains = {name: [_gain(trial, index) for index in range(_DEALS)] for name, trial in _TRIALS.items()}
    publish("habits", "The strong bot against itself without one habit", "deals", gains)


def _gain(trial: Trial, index: int) -> float:
    """The margin a round by which the habit wins one deal, played once from each seat."""
    margins = []
    for seat in (0, 1):
        state = deal(LOBA, trial.rounds[index % len(trial.rounds)], 2, 0, trial.first_seed + index)
        while not state.over:
            bot = BOTS["strong"] if state.turn == seat else trial.lacking
            state = play(state, bot(view_of(state)))
        margins.append(state.penalties[1 - seat] - state.penalties[seat])
    return mean(margins)
