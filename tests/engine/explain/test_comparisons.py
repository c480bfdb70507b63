"""Every sentence that compares is held against the figures of its own position.

Each check gets the facts that filled the sentence, and counts afresh with `solve` and `shed`.
"""

import re
from collections import Counter
from functools import cached_property
from random import Random

import pytest

from loba.bots import advise
from loba.bots.memory import next_seat
from loba.explain.blocks import flatten
from loba.explain.words import Words
from loba.game import DISCARD, STOCK, Discard, Draw, new_game, play, view_of
from loba.practice.coach import suggestion
from loba.practice.review import attempt, explain_finding, find_fault
from loba.quiz import read_question
from loba.rules.cards import JOKER, NAMES, PACK, copies, rank_of, spell, unspell, without
from loba.rules.meld import cards_of
from loba.rules.placements import fits_any
from loba.rules.rule_sets import CARIOCA, LOBA, variant_for
from loba.rules.score import card_points
from loba.solver.contracts import solve
from loba.solver.layoff_plans import shed
from loba_site.model.languages import words_for

ENGLISH = words_for("en").messages
COMPARING = re.compile(
    r"\b(?:more|most|fewer|fewest|least|best|better|nearer|further|safer|smaller|same"
    r"|as (?:near|well|much|many))\b"
)
LONG = variant_for("chile", {"rounds": ["sucia", "color", "real"]})


class Listener(Words):
    """Notes each sentence as it is filled in."""

    def __init__(self):
        super().__init__(ENGLISH)
        self.heard = []

    def text(self, key, /, **facts):
        self.heard.append((key, facts))
        return super().text(key, **facts)


class Figures:
    """The counts of one hand, and of what each move would leave of it."""

    def __init__(self, hand, round, variant, seen=(), table=(), top=None, is_down=False):
        self.hand, self.round, self.variant, self.table, self.top = hand, round, variant, table, top
        self.known, self.is_down = Counter((*hand, *seen)), is_down

    def count(self, hand):
        """The cards short, and the live outs."""
        solution = solve(hand, self.round, self.variant)
        return solution.missing, sum(copies(out) - self.known[out] for out in solution.outs)

    @cached_property
    def after(self):
        return {card: self.count(without(self.hand, [card])) for card in set(self.hand)}

    def short(self, card):
        return self.after[card][0]

    def outs(self, card):
        return self.after[card][1]

    @cached_property
    def spare(self):
        return [card for card in self.after if self.short(card) == min(map(self.short, self.after))]

    def points(self, card):
        return card_points(card, self.variant)

    def fits(self, card):
        return fits_any(card, self.table, self.variant)

    def alike(self, card):
        """The spare cards that differ from this one in their points at most."""
        marks = {one: (self.outs(one), self.fits(one), one == JOKER) for one in self.spare}
        return [one for one in self.spare if marks[one] == marks[card]]

    @property
    def step(self):
        """How much nearer the top discard brings the hand: to the contract, or to being laid off."""
        if self.is_down:
            now, then = (shed(hand, self.table, self.variant).laid for hand in self._hands)
            return then - now
        now, then = (self.count(hand)[0] for hand in self._hands)
        return now - then

    @property
    def _hands(self):
        return self.hand, (*self.hand, self.top)


def is_dearest(card, among, f):
    return all(f.points(card) >= f.points(other) for other in among)


# By message. `f` is the figures; `s` is the facts, with the card `made` and the `best` one.
CHECKS = {
    "decision.discard.fault.missing": lambda f, s: f.short(s["card"]) == f.short(s["best"]) + 1,
    "decision.discard.fault.fewer_outs": lambda f, s: (
        f.short(s["card"]) == f.short(s["best"]) and f.outs(s["best"]) - f.outs(s["card"]) == s["n"] > 0
    ),
    "decision.discard.fault.fewer_points": lambda f, s: (
        f.after[s["card"]] == f.after[s["best"]]
        and f.points(s["card"]) == s["points"] < s["most"] == f.points(s["best"])
    ),
    "decision.discard.best.fewer_outs": lambda f, s: f.outs(s["card"]) == max(map(f.outs, f.spare)),
    "decision.discard.best.fewer_points": lambda f, s: is_dearest(s["card"], f.alike(s["card"]), f),
    "decision.discard.also": lambda f, s: set(s["cards"]) <= set(f.alike(s["best"])),
    "decision.discard.nearly": lambda f, s: (
        s["best"] in f.spare and (s["n"], s["outs_count"]) == f.after[s["best"]]
    ),
    "decision.nearness_first": lambda f, s: (
        f.step == 1
        if f.top is not None
        else f.short(s["made"]) > f.short(s["best"]) and f.outs(s["made"]) > f.outs(s["best"])
    ),
    "decision.draw.helps": lambda f, s: f.step == 1 and s["outs_count"] == f.count(f.hand)[1],
    "decision.draw.no_help": lambda f, s: (
        f.step == 0 and s["outs_count"] == f.count(f.hand)[1] >= outs_once_taken(f)
    ),
    "coach.why.brings_contract_nearer": lambda f, s: f.step == 1,
    "coach.why.can_be_laid_off": lambda f, s: f.step > 0,
    "coach.why.discard_is_no_help": lambda f, s: f.step == 0,
    "coach.why.helps_a_long_shot": lambda f, s: f.step == 1,
    "coach.why.helps_the_best_chance": lambda f, s: f.step == 0,
    "coach.why.one_too_many": lambda f, s: (
        [rank_of(card) for card in f.hand if card != JOKER].count(rank_of(s["best"])) > 1
    ),
    "coach.why.one_joker_only": lambda f, s: f.hand.count(JOKER) > 1,
    "coach.spare.weaker": lambda f, s: s["made"] in f.spare,
    "coach.price.dearest": lambda f, s: is_dearest(s["made"], f.spare, f),
    "coach.left.outs": lambda f, s: (s["n"], s["live"]) == f.after[s["made"]],
    "review.why.broke_contract": lambda f, s: (
        f.short(s["better"]) == s["better_missing"] < s["missing"] == f.short(s["card"])
    ),
    "review.why.few_outs": lambda f, s: (
        f.short(s["better"]) == f.short(s["card"])
        and f.outs(s["better"]) == s["better_live"] > s["live"] == f.outs(s["card"])
    ),
    "review.why.fed_next_player": lambda f, s: (
        not f.fits(s["better"]) and (f.is_down or is_no_setback(s["better"], s["card"], f))
    ),
    "review.why.kept_dear_card": lambda f, s: (
        f.points(s["better"]) == s["better_points"] > s["points"] == f.points(s["card"])
        and (f.is_down or {s["better"], s["card"]} <= set(f.spare))
    ),
    "review.why.missed_lay_off": lambda f, s: s["better_left"] < s["left"],
    "review.worse.missed_lay_off": lambda f, s: s["better_left"] < s["left"],
    "review.worse.took_useless_discard": lambda f, s: f.step == 0,
    "review.why.passed_useful_discard.not_down": lambda f, s: s["lacks"] - s["better_lacks"] == f.step == 1,
    "review.why.took_useless_discard.not_down": lambda f, s: f.step == 0,
    "review.why.took_useless_discard.down": lambda f, s: not f.fits(s["card"]),
    "review.short_of.nearness": lambda f, s: f.short(s["made"]) == s["n"] > s["best"] == f.short(f.spare[0]),
    "review.short_of.use": lambda f, s: f.is_down,
    "review.short_of.outs": lambda f, s: (
        s["made"] in f.spare and f.outs(s["made"]) == s["n"] < s["best"] and s["best"] in map(f.outs, f.spare)
    ),
    "review.short_of.safety": lambda f, s: s["made"] != s["advised"] and not f.fits(s["advised"]),
    "review.short_of.points": lambda f, s: f.points(s["made"]) == s["n"] < f.points(s["advised"]),
}
# These use a comparing word and set no two figures against each other: headings, general advice, and the
# bot's own judgement of the odds.
NO_FIGURES = re.compile(
    r"decision\.(?:legend|starts|unclear|draw\.(?:with|think)|discard\.(?:ideal|think.*|fault\.joker))"
    r"|coach\.(?:outs|start\.short|why\.(?:not_for_the_.*|fewer_cards_to_count|least_use.*|last_to_be.*))"
    r"|review\.(?:task|attempt|better|praise|lesson)\..*"
)
# Seldom met in play; the others must all be heard.
RARE = {"review.short_of.nearness", "review.short_of.use"}


def outs_once_taken(f):
    hand = (*f.hand, f.top)
    counts = [f.count(without(hand, [card])) for card in set(hand)]
    return max(outs for short, outs in counts if short == min(counts)[0])


def is_no_setback(card, thrown, f):
    return (f.short(card), -f.outs(card)) <= (f.short(thrown), -f.outs(thrown))


def hold(words, figures, **moves):
    """Checks what was said since the last call, and gives the messages that were checked."""
    heard, words.heard = [(key, facts) for key, facts in words.heard if key in CHECKS], []
    for key, facts in heard:
        plain = {name: _cards(fact) if isinstance(fact, list) else fact for name, fact in facts.items()}
        one = {
            name: fact[0]
            for name, fact in plain.items()
            if name in ("card", "best", "better") and fact and isinstance(fact, tuple)
        }
        assert CHECKS[key](figures, moves | plain | one), (
            flatten(words.fill(ENGLISH[key], **facts)),
            spell(figures.hand),
        )
    return {key for key, _ in heard}


def _cards(text):
    return unspell(" ".join(part["cards"] for part in text if isinstance(part, dict)))


def assert_all_heard(heard, section):
    assert {key for key in CHECKS if key.startswith(section)} - heard <= RARE


def test_every_sentence_that_compares_has_a_check():
    comparing = {
        key
        for key, message in ENGLISH.items()
        if key.startswith(("decision.", "coach.", "review."))
        and COMPARING.search(re.sub(r"\{.*?\}", "", message))
    }
    assert {key for key in comparing if not NO_FIGURES.fullmatch(key)} <= CHECKS.keys() <= ENGLISH.keys()


def test_the_questions_on_a_discard_and_a_draw():
    chance, words, heard = Random(17), Listener(), set()
    for number in range(120):
        table = ["8S 8H 8D", "4C 5C 6C 7C"] * (number % 2)
        top, *hand = chance.sample(without(PACK, unspell(" ".join(table))), 12)
        position = {"round": chance.randint(1, 4)}
        draw = read_question(position | {"kind": "draw", "hand": spell(hand), "upcard": NAMES[top]})
        if draw.answer():
            draw.solution(words)
            heard |= hold(words, Figures(tuple(hand), draw.round, LOBA, [top], top=top))
        asked = read_question(position | {"kind": "discard", "hand": spell([top, *hand]), "table": table})
        figures = Figures(asked.hand, asked.round, LOBA, cards_of(asked.table), asked.table)
        asked.hints(words)
        for card in set(asked.hand):
            asked.grade(NAMES[card], words)
            heard |= hold(words, figures, made=card, best=asked.best[0])
    assert_all_heard(heard, "decision.")


def turns(variant, rounds, seeds):
    """Each moment of some rounds between three bots, with its figures."""
    for seed in seeds:
        state = new_game(variant, 3, seed, rounds[seed % len(rounds)]).round
        while not state.over:
            view = view_of(state)
            top = view.discards[-1] if view.phase == "draw" else None
            yield state, Figures(view.hand, view.number, variant, view.seen(), view.table, top, view.is_down)
            state = play(state, advise(view).move)


def test_the_coach():
    words, heard = Listener(), set()
    for state, figures in (*turns(LOBA, (1, 2, 3), range(6)), *turns(LONG, (1, 2, 3), range(6))):
        card = suggestion(view_of(state), words)["move"].get("card")
        thrown = unspell(card)[0] if card else None
        heard |= hold(words, figures, made=thrown, best=thrown)
    assert_all_heard(heard, "coach.")


@pytest.mark.parametrize("seed", [0, 1])
def test_in_a_sucia_the_coach_reads_only_ranks_into_what_the_next_player_took(seed):
    words, signs = Listener(), set()
    for state, _ in turns(LONG, (1,), range(seed * 6, seed * 6 + 6)):
        words.heard = []
        view = view_of(state)
        move = suggestion(view, words)["move"]
        for key, facts in words.heard:
            if key.startswith("coach.next."):
                signs.add(key.split(".")[-1])
            if key == "coach.next.has_the_rank":
                assert {*map(rank_of, _cards(facts["cards"]))} == {rank_of(unspell(move["card"])[0])}
                assert set(_cards(facts["cards"])) <= set(view.known_cards(next_seat(view)))
    assert {"has_the_rank", "unknown"} <= signs <= {"has_the_rank", "unknown", "passed"}


def test_the_review():
    words, heard = Listener(), set()
    for state, figures in turns(CARIOCA, (1, 2), range(4)):
        moves = [Draw(STOCK), Draw(DISCARD)] if state.phase == "draw" else [*map(Discard, set(state.hand))]
        findings = {found.code: found for move in moves if (found := find_fault(state, move))}
        for finding in findings.values():
            explain_finding(finding, words)
            heard |= hold(words, figures)
            for move in moves:
                attempt(finding, [move], words)
                cards = {"made": move, "advised": finding.better[0]}
                heard |= hold(
                    words, figures, **{name: getattr(one, "card", None) for name, one in cards.items()}
                )
    assert_all_heard(heard, "review.")
