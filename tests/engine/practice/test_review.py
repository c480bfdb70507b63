"""What the review promises, over seeded rounds of careless play under every house rule."""

import json
from collections import Counter
from functools import cache
from itertools import product
from random import Random
from typing import get_args

import pytest

from loba.explain.blocks import flatten
from loba.explain.words import Words
from loba.game import DISCARD, STOCK, Discard, Draw, LayOff, deal, judge_move, play, position, view_of
from loba.game.moves import Event
from loba.game.referee import choices
from loba.game.replay import replay
from loba.practice.review import attempt, costliest, explain_finding, find_fault, pose, praise, review
from loba.practice.review.faults import decisions
from loba.practice.review.finding import GAINS, Code
from loba.rules.cards import BY_NAME, JOKER, spell, unspell, without
from loba.rules.meld_verdict import lying_meld
from loba.rules.options import OPTIONS
from loba.rules.rule_sets import CARIOCA, CHILE, LOBA, LONG_CHILEAN, variant_for
from loba.solver.contracts import missing, solve
from loba.solver.discards import live_copies
from loba_site.model.languages import words_for
from loba_site.source.files import CONTENT
from tests.engine.explain.test_words import Watched
from tools import brute_search
from tools.careless import careless_round, with_hidden_cards_reshuffled
from tools.variants import settings_of

HOUSE = variant_for(
    "carioca",
    {
        "rounds": ["TE", "color", "TT"],
        "real_jokers": 1,
        "out_bonus": 10,
        "faces_and_aces_ten": True,
        "swap_middle_joker": False,
        "escalera_real": True,
    },
)
ROUNDS = [
    (variant, number) for variant in (LOBA, CARIOCA, LONG_CHILEAN, HOUSE) for number in variant.round_numbers
]
EN = words_for("en")


@cache
def played(slips):
    """Each round of each variant. Seat 0 slips."""
    return [
        careless_round(deal(variant, number, 2 + seed % 3, 0, seed), Random(seed), [0], slips)
        for seed, (variant, number) in enumerate(ROUNDS)
    ]


@cache
def judged():
    """Careless decisions, and at the end of each round every other move that could have been made."""
    pairs = [pair for states in played(0.3) for pair in decisions(states, 0)[-30:]]
    pairs += [(state, move) for states in played(0) for state in states[-7:-1] for move in legal_moves(state)]
    return [(state, move, find_fault(state, move)) for state, move in pairs]


def findings():
    return [finding for _, _, finding in judged() if finding]


def legal_moves(state):
    if state.phase == "draw":
        return [Draw(STOCK), Draw(DISCARD)]
    cards = dict.fromkeys(state.hand)
    offers = (judge_move(state, LayOff(*pair)) for pair in product(cards, range(len(state.table))))
    return [*map(Discard, cards), *(move for verdict in offers for move in choices(verdict))]


@cache
def brute_missing(hand, variant, number):
    return brute_search.missing(spell(hand).split(), variant.rounds[number - 1].code, settings_of(variant))


def holds_contract(state):
    return not state.down[state.turn] and not brute_missing(state.hand, state.variant, state.number)


def can_go_out(state):
    spare = len(state.hand) - 1
    if not state.down[state.turn]:
        return holds_contract(state) and spare <= state.variant.contract_size(state.number)
    if state.phase != "drawn":
        return not spare
    table = [spell(meld.cards).split() for meld in state.table]
    return brute_search.shed(spell(state.hand).split(), table, settings_of(state.variant)) >= spare


def distance(state, seat):
    hand = state.hands[seat]
    return (0, len(hand)) if state.down[seat] else (1, missing(hand, state.number, state.variant))


def test_the_rounds_bring_every_option_and_every_code():
    assert {name for variant, _ in ROUNDS for name in variant.options} == set(OPTIONS)
    assert {finding.code for finding in findings()} == set(get_args(Code))


def test_hidden_cards_change_nothing():
    changed = 0
    for seed, (state, move, finding) in enumerate(judged()[::3]):
        other = with_hidden_cards_reshuffled(state, seed)
        changed += other.hands != state.hands
        again = find_fault(other, move)
        assert (again and again.as_json()) == (finding and finding.as_json())
    assert changed > 300


def test_every_missed_going_out_and_lay_down_is_found():
    for state, move, finding in judged():
        if not isinstance(move, Discard | LayOff):
            continue
        after, code = play(state, move), finding and finding.code
        gone = not after.over and (isinstance(move, Discard) or not can_go_out(after))
        assert (code == "missed_going_out") == (gone and can_go_out(state))
        assert (code == "missed_lay_down") == (holds_contract(state) and not can_go_out(state))


def test_every_broken_contract_is_found_unless_a_needed_card_is_gone():
    counts = Counter()
    for state, move, finding in judged()[::3]:
        if not isinstance(move, Discard) or state.down[state.turn] or holds_contract(state):
            continue
        now, then = (
            brute_missing(hand, state.variant, state.number)
            for hand in (state.hand, tuple(without(state.hand, [move.card])))
        )
        found = bool(finding and finding.code == "broke_contract")
        counts[then > now, found] += 1
        if then > now and not found:
            live = live_copies(state.hand, view_of(state).seen())
            assert not all(live[card] for card in solve(state.hand, state.number, state.variant).outs)
    assert counts[False, True] == 0
    assert counts[True, True] > 30 * (1 + counts[True, False])


def test_the_strong_bot_gets_at_most_three_findings_in_a_hundred_turns():
    turns = sum(event.do == "draw" for states in played(0) for event in states[-1].history)
    found = sum(len(review(states, seat)) for states in played(0) for seat in range(states[0].players))
    assert turns > 500
    assert found <= 0.03 * turns


def test_advice_is_legal_and_no_worse():
    for finding in findings():
        seat = finding.before.turn
        advised, made = replay(finding.before, finding.better)[-1], play(finding.before, finding.made)
        assert distance(advised, seat) <= distance(made, seat)
        assert isinstance(finding.made, Draw) or advised.over or advised.turn != seat
        assert advised.over or finding.code != "missed_going_out"


def test_the_advice_passes_as_an_attempt_and_the_move_made_does_not():
    for finding in findings()[::2]:
        assert attempt(finding, finding.better, EN).status == "good"
        assert attempt(finding, [finding.made], EN)[:2] == ("worse", finding.before)


def test_every_finding_can_be_told_and_every_sentence_is_used(words):
    words, each = Words(Watched(words.messages)), Counter()
    for finding in [*EXAMPLES, *findings()]:
        case = (
            finding.code,
            type(finding.made),
            finding.facts.get("sign"),
            finding.facts.get("better_lacks"),
        )
        each[case := (*case, finding.before.down[finding.before.turn])] += 1
        if each[case] <= 3:
            told = [pose(finding, words), explain_finding(finding, words)]
            told += [attempt(finding, [move], words).explanation for move in legal_moves(finding.before)]
            assert all(explanation.lead for explanation in told)
    for states in (played(0)[0], played(0)[1], *played(0.3)[:2]):
        assert praise(states, 0, words).body
        assert praise(states, 1, words).body
    own = {key for key in words.messages if key.startswith("review.") and ".lesson." not in key}
    assert own - words.messages.used == set()


def at(hand, table="", variant=LOBA, **more):
    melds = [lying_meld(unspell(meld), variant) for meld in table.split(",") if meld]
    return position(unspell(hand), variant, table=melds, **more)


def throw(name):
    return Discard(BY_NAME[name])


def sentences(explanation):
    return [flatten(block["say"]) for block in explanation.told() if "say" in block]


TABLE = "4H 5H 6H 7H, 8S 8D 8C, JS JD JC, QS QD QC"
PAIRS = at("7H 7S 7D KC KS 4H 4D 2C 9S JD 5C QH", discard=BY_NAME["3S"])
SPOILT = find_fault(at("8H 9H 2C", TABLE, down="earlier"), LayOff(BY_NAME["8H"], 1))
FEW_OUTS = find_fault(PAIRS, throw("4H"))
THREE = tuple(map(unspell, ("8H KD 2C", "AS AD", "2S 2D")))
TOOK_A_KING = (Event(1, "draw", BY_NAME["KS"], DISCARD),)
NINES_GONE = at("AH 2H 3H 4H 5H 6H 7H 8H 2S 3S QS 5C KD", variant=CHILE, round=7)._replace(
    discards=unspell("9H 9H"), down=(False, True)
)
EXAMPLES = [
    find_fault(NINES_GONE, throw("2S")),
    SPOILT,
    FEW_OUTS,
    find_fault(at("3H KD 10D 2C", TABLE, down="now"), throw("2C")),
    find_fault(at("7H 7S 7D 4C 4S 2C KH")._replace(history=TOOK_A_KING), throw("4S")),
    find_fault(at("9H", TABLE, drawn=False, down="earlier", discard=BY_NAME["8H"]), Draw(STOCK)),
    find_fault(at("2C KD", TABLE, drawn=False, down="earlier", discard=BY_NAME["8H"]), Draw(STOCK)),
    find_fault(
        at("8H KD 2C", TABLE, down="now")._replace(down=(True, False, True), hands=THREE), throw("2C")
    ),
]


def test_a_finding_points_at_the_lay_off_that_gave_the_chance_away():
    assert SPOILT.as_json()["better"] == [
        {"seat": 0, "do": "lay_off", "card": "8H", "meld": 0, "result": "4H 5H 6H 7H 8H"},
        {"seat": 0, "do": "lay_off", "card": "9H", "meld": 0, "result": "4H 5H 6H 7H 8H 9H"},
        {"seat": 0, "do": "discard", "card": "2C"},
    ]
    assert SPOILT.code == "missed_going_out"
    assert attempt(SPOILT, SPOILT.better[:1], EN).status == "go_on"
    assert attempt(SPOILT, SPOILT.better[1:], EN).status == "illegal"


def test_the_reason_is_given_in_cards_and_numbers():
    assert sentences(explain_finding(FEW_OUTS, EN))[:2] == [
        "It was better to discard QH.",
        "That keeps 16 cards that help you. Discarding 4H kept 10.",
    ]


def test_any_move_as_good_passes_and_no_other():
    passes = {card for card in PAIRS.hand if attempt(FEW_OUTS, [Discard(card)], EN).status == "good"}
    assert passes == set(unspell("2C 9S JD 5C QH"))


def test_an_attempted_draw_shows_no_hidden_card():
    finding = find_fault(at("7H 7S 7D KC KS 2C", drawn=False, discard=BY_NAME["9H"]), Draw(DISCARD))
    assert finding.code == "took_useless_discard"
    assert attempt(finding, [Draw(STOCK)], EN)[:2] == ("good", finding.before)


def test_the_stock_is_no_fault_when_any_card_would_go_out():
    state = at("8H", TABLE, drawn=False, down="earlier", discard=BY_NAME["3H"])
    assert find_fault(state, Draw(STOCK)) is None


@pytest.mark.parametrize(("gone", "code"), [("9H", "broke_contract"), ("9H 9H", None)])
def test_giving_up_a_try_whose_needed_cards_are_gone_is_no_fault(gone, code):
    state = at("AH 2H 3H 4H 5H 6H 7H 8H 2S 3S 4S 5S 6S", variant=CHILE, round=7)._replace(
        discards=unspell(gone)
    )
    finding = find_fault(state, throw("AH"))
    assert (finding and finding.code) == code


def test_a_dead_try_does_not_excuse_breaking_another_meld():
    state = at("7S 7D 7C JH QH KH 2C", round=2)._replace(discards=unspell("10H 10H AH AH JK JK JK JK"))
    assert find_fault(state, throw("JH")) is None
    assert find_fault(state, throw("7S")).code == "broke_contract"


def test_a_spare_joker_is_never_the_advice_when_another_card_will_do():
    for finding in findings():
        if finding.better == (Discard(JOKER),):
            assert finding.before.contract[0].is_long


def test_the_costliest_come_first_and_one_lost_chance_counts_once():
    again = SPOILT._replace(better=SPOILT.better[1:])
    assert costliest([FEW_OUTS, SPOILT, again]) == [SPOILT, FEW_OUTS]
    assert len(costliest(findings())) == 3


def test_findings_are_ranked_by_measured_gains_that_are_clear_of_zero():
    measured = json.loads((CONTENT / "measured/review.json").read_text("utf-8"))
    assert {code: row["gain"] for code, row in measured.items()} == GAINS
    assert set(GAINS) == set(get_args(Code))
    assert all(row["gain"] > row["margin"] and row["findings"] >= 500 for row in measured.values())
