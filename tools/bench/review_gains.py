"""What each code of the review is worth: the move made and the better one, each played to the round's end."""

from collections.abc import Collection, Sequence
from itertools import count
from random import Random
from statistics import mean

from loba.bots.matches import play_round
from loba.game import Move, Round, deal, view_of
from loba.game.replay import replay
from loba.practice.review import Finding, find_fault, review
from loba.rules.rule_sets import CARIOCA, CHILE, LOBA, LONG_CHILEAN
from tools.careless import careless_round, slip, with_hidden_cards_reshuffled

from .gains import publish
from .harness import against, print_table

# The findings to play out, fixed before any was: more for the codes whose gain was expected to be small.
_FINDINGS = {
    "missed_going_out": 1000,
    "missed_lay_down": 1000,
    "missed_lay_off": 1000,
    "broke_contract": 1000,
    "few_outs": 4000,
    "passed_useful_discard": 4000,
    "took_useless_discard": 4000,
    "fed_next_player": 4000,
    "kept_dear_card": 4000,
}
_FIRST_SEED = 100_000
_TABLES = (2, 3)
_SOUND_ROUNDS, _MOST_IN_100_TURNS = 210, 3


def main() -> None:
    gains: dict[str, list[float]] = {code: [] for code in _FINDINGS}
    for seed in count(_FIRST_SEED):
        wanted = {code for code, found in gains.items() if len(found) < _FINDINGS[code]}
        if not wanted:
            break
        for finding in _findings(seed, wanted):
            gains[finding.code].append(_gain(finding, seed))
    publish("review", "The better move against the move made", "findings", gains)
    _print_sound_play()


def _print_sound_play() -> None:
    rows = []
    for name, variant in {
        "Loba": LOBA,
        "Carioca": CARIOCA,
        "Chile": CHILE,
        "Long Chilean": LONG_CHILEAN,
    }.items():
        turns = found = 0
        for seed in range(_SOUND_ROUNDS):
            random = Random(seed)
            dealt = deal(variant, random.choice(variant.round_numbers), random.randint(2, 4), 0, seed)
            states = careless_round(dealt, random, seats=())
            turns += sum(event.do == "draw" for event in states[-1].history)
            found += sum(len(review(states, seat)) for seat in range(dealt.players))
        rate = 100 * found / turns
        rows.append([name, turns, f"{rate:.1f}", against(rate, _MOST_IN_100_TURNS)])
    header = ["Rules", "Turns", "Findings in 100 turns", f"At most {_MOST_IN_100_TURNS}"]
    print_table("The review of the strong bot", header, rows)


def _findings(seed: int, wanted: Collection[str]) -> list[Finding]:
    """Random moves tried in the positions of one round. One for a code at most, so that none are related."""
    random = Random(seed)
    players = random.choice(_TABLES)
    dealt = deal(LOBA, random.choice(LOBA.round_numbers), players, 0, random.getrandbits(32))
    positions = careless_round(dealt, random, seats=())[:-1]
    random.shuffle(positions)
    found: dict[str, Finding] = {}
    for state in positions:
        finding = find_fault(state, slip(view_of(state), random))
        if finding and finding.code in wanted:
            found.setdefault(finding.code, finding)
        if len(found) == len(wanted):
            break
    return list(found.values())


def _gain(finding: Finding, seed: int) -> float:
    state = with_hidden_cards_reshuffled(finding.before, seed)
    return margin_after(state, finding.better) - margin_after(state, [finding.made])


def margin_after(state: Round, moves: Sequence[Move]) -> float:
    """The others' mean penalty less the player's own, if strong bots play on from these moves."""
    penalties = list(play_round(replay(state, moves)[-1], ["strong"] * state.players).penalties)
    own = penalties.pop(state.turn)
    return mean(penalties) - own
