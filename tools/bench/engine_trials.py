"""The timings of `engine.py`. This file runs inside the browser's worker, beside brute force."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle, islice
from random import Random
from time import perf_counter
from typing import Any

from loba import judge
from loba.bots import advise
from loba.game import deal, play, view_of
from loba.rules.cards import PACK, rank_of, spell
from loba.rules.errors import Json
from loba.rules.rule_sets import CARIOCA, LOBA, LONG_CHILEAN, PRESETS, variant_for
from loba.rules.variant import Variant
from tools import brute_search
from tools.hands import table_and_hand
from tools.variants import settings_of

# The slowest that a hill-climbing search found, and the largest hands that there are.
_HARD_HANDS = {
    "13 cards, round 7": (7, "2S 2S 5S 6S 7S 8S 9S 7H 7H QD 2C JC JK"),
    "80 cards with no escalera, round 6": (
        6,
        spell(card for card in PACK[:-4] if rank_of(card) not in (3, 7, 11)),
    ),
    "the whole pack, round 5": (5, spell(PACK)),
}
_HARD_TABLES = {
    "6 cards, 10 melds": (
        "6S 7S 8S 9S JK JK",
        "10S JK QS KS, 7D 8D 9D 10D, 10D JD QD KD, 10C JC QC KC, 4H 5H 6H 7H, 3S 4S 5S JK, 2C 2C 2D, "
        "3S 4S 5S 6S, 9S 9D 9C, 10S JS QS KS",
    ),
    "8 cards, 15 melds": (
        "AS 5S 6S 7S 8S 9S JK JK",
        "8S 8H 8C, 6D 6D 6H, AC 2C 3C 4C, 3H 4H 5H 6H, AS 2S 3S 4S, JK 9D 10D JD, 9D 10D JD QD, "
        "10S JS QS KS, 3S 4S 5S 6S, 7H 8H 9H 10H, 9C 10C JC QC, 10S JS QS JK, 5C 6C 7C 8C, 2H 3H 4H 5H, "
        "7D 7C 7S",
    ),
}
_MOST_FOR_BRUTE_FORCE = {"solve": 13, "shed": 6}
_REPEATS = 20


def _timed(call: Callable[[Json], Any], request: Json) -> tuple[float, Any]:
    started = perf_counter()
    answer = call(request)
    return (perf_counter() - started) * 1000, answer


def _brute_force(request: Json) -> Json:
    hand, variant = request["hand"].split(), variant_for(request["rules"], request.get("options", {}))
    house = settings_of(variant)
    if request["ask"] == "shed":
        table = [meld.split() for meld in request["table"]]
        return {"laid": brute_search.shed(hand, table, house)}
    missing, outs = brute_search.solve(hand, variant.plan(request["round"]).code, house)
    return {"missing": missing, "outs": outs}


def _compare(requests: Iterable[Json], brute_seconds: float) -> Json:
    """Milliseconds for each request, and for as many of the first as brute force starts in its time."""
    engine: list[float] = []
    brute: list[float] = []
    for request in requests:
        taken, answer = _timed(judge, request)
        if "error" in answer:
            raise AssertionError(f"{request} gave {answer}")
        engine.append(taken)
        small = len(request["hand"].split()) <= _MOST_FOR_BRUTE_FORCE[request["ask"]]
        if small and (not brute or sum(brute) < brute_seconds * 1000):
            taken, expected = _timed(_brute_force, request)
            if answer | expected != answer:
                raise AssertionError(f"{request} gave {answer}, but brute force gives {expected}")
            brute.append(taken)
    return {"engine": engine, "brute": brute}


def _named(variant: Variant) -> Json:
    return {"rules": variant.name, "options": variant.options}


def _dealt_hands(variant: Variant, rounds: Sequence[int], count: int) -> Iterator[Json]:
    """Hands as dealt and after a draw, for each of these rounds in turn."""
    random = Random(1)
    for round in islice(cycle(rounds), count):
        hand = spell(random.sample(PACK, variant.deal_size(round) + random.randrange(2)))
        yield {"ask": "solve", "round": round, "hand": hand} | _named(variant)


def _tables(variants: Sequence[Variant], count: int) -> Iterator[Json]:
    """Hands of six whose cards lie near ten melds. Half hold one joker or two."""
    random = Random(2)
    for _ in range(count):
        variant = random.choice(variants)
        table, hand = table_and_hand(random, variant, melds=10, size=6, jokers=random.choice([0, 0, 1, 2]))
        yield {"ask": "shed", "hand": spell(hand), "table": [*map(str, table)]} | _named(variant)


def solving(count: int, brute_seconds: float) -> Json:
    usual = {
        "dealt hands": _dealt_hands(CARIOCA, CARIOCA.round_numbers, count),
        "long Chilean game, with the wrap": _dealt_hands(LONG_CHILEAN, LONG_CHILEAN.round_numbers, count),
        "three escaleras, with the wrap": _dealt_hands(LONG_CHILEAN, [7], count // 3),
        "four trios": _dealt_hands(LONG_CHILEAN, [8], count // 3),
    }
    return {name: _compare(requests, brute_seconds) for name, requests in usual.items()} | {
        f"worst: {name}": _compare(
            [{"ask": "solve", "round": round, "hand": hand} | _named(CARIOCA)] * _REPEATS, 0
        )
        for name, (round, hand) in _HARD_HANDS.items()
    }


def shedding(count: int, brute_seconds: float) -> Json:
    wrapping = [variant_for(name, {"wrap": True}) for name in (LOBA.name, CARIOCA.name)]
    usual = {
        "6 cards, 10 melds": _tables([LOBA, CARIOCA], count),
        "the same, with the wrap": _tables([*wrapping, LONG_CHILEAN], count),
    }
    return {name: _compare(requests, brute_seconds) for name, requests in usual.items()} | {
        f"worst: {name}": _compare(
            [{"ask": "shed", "hand": hand, "table": table.split(", ")} | _named(CARIOCA)] * _REPEATS, 0
        )
        for name, (hand, table) in _HARD_TABLES.items()
    }


def _turns(variant: Variant, number: int, players: int, seed: int) -> Iterator[float]:
    """Milliseconds to choose and make all the moves of each turn of a round."""
    state = deal(variant, number, players, 0, seed)
    while not state.over:
        seat, started = state.turn, perf_counter()
        while state.turn == seat and not state.over:
            state = play(state, advise(view_of(state), "strong").move)
        yield (perf_counter() - started) * 1000


def _deals(variants: Iterable[Variant]) -> Iterator[tuple[Variant, int, int, int]]:
    """Every round with 2, 3 and 4 players, and a seed."""
    rounds = ((variant, number) for variant in variants for number in variant.round_numbers)
    return (
        (variant, number, players, seed)
        for seed, (variant, number) in enumerate(rounds)
        for players in (2, 3, 4)
    )


def strong_turns() -> dict[str, list[float]]:
    games = {"The three rule sets": list(PRESETS.values()), "The long Chilean game": [LONG_CHILEAN]}
    return {
        name: [turn for one in _deals(variants) for turn in _turns(*one)] for name, variants in games.items()
    }
