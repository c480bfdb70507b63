"""Ten thousand generated puzzles, each held against the public `loba.judge` as well as the quiz."""

from collections import Counter, defaultdict
from itertools import pairwise, product
from statistics import mean

import pytest

from loba import judge
from loba.generator import generate
from loba.generator.recipes import RECIPES
from loba.quiz import PUZZLE_KINDS, read_question
from loba.quiz.puzzles.obvious import first_trios
from loba.rules.rulebook import DISPUTED, THEMES
from loba.solver.held_contracts import contracts_in

SEEDS = 10_000
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


@pytest.fixture(scope="module")
def puzzles():
    return [generate(seed) for seed in range(SEEDS)]


def of_kind(puzzles, *kinds):
    return [puzzle for puzzle in puzzles if puzzle.question.kind in kinds]


def ask(position, question, **fields):
    """The public verdict under the position's rules, which must rest on no disputed ruling."""
    rules = {name: position[name] for name in ("rules", "options") if name in position}
    answer = judge({"ask": question, **rules, **fields})
    assert "error" not in answer, (position, answer)
    return answer


def undisputed(verdict):
    return not set(verdict["rulings"]) & set(DISPUTED)


def rows_of(position):
    rows = [position[name] for name in ("cards", "hand", "meld", "card") if name in position]
    return [row.split() for row in (*rows, *position.get("melds", ()), *position.get("table", ()))]


def cards_of(position):
    return [card for row in rows_of(position) for card in row]


def confirm_verdict(verdict, answer):
    assert undisputed(verdict)
    assert answer == ("legal" if verdict["legal"] else verdict["reasons"][0]["code"])


def confirm_meld(position, answer):
    stage = position.get("stage", "opening")
    confirm_verdict(ask(position, "meld", cards=position["cards"], stage=stage), answer)
    assert stage == "table" or len(cards_of(position)) <= (13 if position.get("rules") == "chile" else 12)


def confirm_contract(position, answer):
    confirm_verdict(ask(position, "contract", round=position["round"], melds=position["melds"]), answer)
    assert len(cards_of(position)) <= (13 if position["round"] == 7 else 12)


def confirm_find(position, answer):
    verdict = ask(position, "contract", round=position["round"], melds=answer)
    assert verdict["legal"] and undisputed(verdict)
    assert Counter(" ".join(answer).split()) <= Counter(cards_of(position))
    assert ask(position, "solve", round=position["round"], hand=position["hand"])["missing"] == 0
    assert len(cards_of(position)) == (13 if position["round"] == 7 else 12)


def confirm_table(position):
    """Whole contracts of the round lie there, and the player's twelve cards are all accounted for."""
    verdicts = [ask(position, "meld", cards=meld, stage="table") for meld in position["table"]]
    wanted = {2: ["trio", "escalera"], 3: ["escalera", "escalera"]}[position["round"]]
    players = len(verdicts) // len(wanted)
    assert [verdict["kind"] for verdict in verdicts] == wanted * players
    held, size = len(position["hand"].split()), 5 + position["round"]
    laid_off = len(cards_of(position)) - held - players * size
    assert laid_off <= 12 - size - held
    return laid_off == 12 - size - held


def confirm_layoff(position, answer):
    confirm_table(position)
    for card in position["hand"].split():
        verdicts = [ask(position, "layoff", meld=meld, card=card) for meld in position["table"]]
        if card in answer.split():
            assert any(verdict["legal"] and undisputed(verdict) for verdict in verdicts)
        else:
            assert all(not verdict["legal"] and undisputed(verdict) for verdict in verdicts)


def confirm_out(position, answer):
    assert confirm_table(position)
    assert ask(position, "shed", hand=position["hand"], table=position["table"])["goes_out"]
    table, hand = list(position["table"]), position["hand"].split()
    for move in answer:
        verdict = ask(position, "layoff", meld=table[move["meld"]], card=move["card"])
        assert move["result"] in verdict["results"] and undisputed(verdict)
        table[move["meld"]] = move["result"]
        hand.remove(move["card"])
    assert len(hand) == 1 and hand != ["JK"]


def confirm_points(position, answer):
    assert ask(position, "score", hand=position["hand"])["points"] == answer
    assert len(cards_of(position)) <= 11


def confirm_which(position, answer):
    for rules in position.get("among", ("loba", "carioca", "chile")):
        if "meld" in position:
            verdict = ask({"rules": rules}, "layoff", meld=position["meld"], card=position["card"])
        elif (rules, position["round"]) == ("loba", 7):
            verdict = {"legal": False, "rulings": []}
        else:
            verdict = ask({"rules": rules}, "contract", round=position["round"], melds=position["melds"])
        assert verdict["legal"] == (rules in answer) and undisputed(verdict)


def discards(position, hand):
    seen = " ".join([position.get("seen", ""), *position.get("table", ())])
    return ask(position, "discards", round=position["round"], hand=hand, seen=seen)["discards"]


def confirm_discard(position, answer):
    counts = {one["card"]: (one["missing"], -one["live"]) for one in discards(position, position["hand"])}
    missing, fewer = best = counts[answer]
    assert best == min(counts.values()) and missing > 0 and answer != "JK"
    assert (missing, fewer + 1) not in counts.values()


def confirm_draw(position, answer):
    now = ask(position, "solve", round=position["round"], hand=position["hand"])["missing"]
    taken = discards(position, f"{position['hand']} {position['upcard']}")
    assert (taken[0]["missing"] < now) == (answer == "take")
    assert answer == "take" or taken[0]["live"] == next(
        one["live"] for one in taken if one["card"] == position["upcard"]
    )


CONFIRM = {
    "discard": confirm_discard,
    "draw": confirm_draw,
    "meld": confirm_meld,
    "contract": confirm_contract,
    "find": confirm_find,
    "layoff": confirm_layoff,
    "out": confirm_out,
    "points": confirm_points,
    "which": confirm_which,
}


def test_each_is_solvable_reachable_and_undisputed(puzzles):
    for seed, puzzle in enumerate(puzzles):
        position = puzzle.question.position
        # As a shared link opens it.
        question = read_question(position)
        answer = question.answer()
        assert question.is_right(answer), seed
        assert question.unreachable() is None, seed
        assert not question.disputed(), seed
        assert all(n <= (4 if card == "JK" else 2) for card, n in Counter(cards_of(position)).items()), seed
        CONFIRM[position["kind"]](position, answer)


def test_every_kind_theme_and_level_comes_up_and_positions_seldom_repeat(puzzles):
    assert {(puzzle.question.kind, puzzle.level) for puzzle in puzzles} == {
        (recipe.kind, level) for recipe in RECIPES for level in recipe.levels
    }
    assert {puzzle.question.kind for puzzle in puzzles} == set(PUZZLE_KINDS)
    assert {puzzle.theme for puzzle in puzzles} == set(THEMES)
    assert len({str(puzzle.question.position) for puzzle in puzzles}) > 0.9 * SEEDS


def in_order(row):
    """Whether the row looks sorted, up or down. K A 2 3 does, and so does a row of only two ranks."""
    ranks = [RANKS.index(card[:-1]) for card in row if card != "JK"]
    turns = (sum((after - before) * way % 13 for before, after in pairwise(ranks)) for way in (1, -1))
    return len(set(ranks)) < 3 or min(turns) <= max(len(row), 7)


FEATURES = {
    "nothing": lambda puzzle, position: None,
    "cards": lambda puzzle, position: len(cards_of(position)),
    "rows": lambda puzzle, position: len(rows_of(position)),
    "order": lambda puzzle, position: all(map(in_order, rows_of(position))),
    "jokers": lambda puzzle, position: cards_of(position).count("JK"),
    "aces": lambda puzzle, position: sum(card[0] == "A" for card in cards_of(position)),
    "stage": lambda puzzle, position: position.get("stage"),
    "round": lambda puzzle, position: position.get("round"),
    "rules": lambda puzzle, position: position.get("rules"),
    "options": lambda puzzle, position: "options" in position,
    "level": lambda puzzle, position: puzzle.level,
    "theme": lambda puzzle, position: puzzle.theme,
    "theme and level": lambda puzzle, position: (puzzle.theme, puzzle.level),
    "theme and jokers": lambda puzzle, position: (puzzle.theme, cards_of(position).count("JK")),
}


def assert_about_even(outcomes_by_value, slack=0.04):
    """Each share is within `slack` of a half, once three standard errors are allowed for."""
    assert outcomes_by_value
    assert not {
        value: (round(mean(outcomes), 2), len(outcomes))
        for value, outcomes in outcomes_by_value.items()
        if abs(mean(outcomes) - 0.5) > slack + 1.5 / len(outcomes) ** 0.5
    }


def test_no_feature_gives_away_whether_the_cards_are_legal(puzzles):
    legal = defaultdict(list)
    for puzzle in of_kind(puzzles, "meld", "contract"):
        position = puzzle.question.position
        for name, feature in FEATURES.items():
            legal[position["kind"], name, feature(puzzle, position)].append(puzzle.question.legal)
    assert_about_even(legal)


def test_neither_place_nor_number_gives_away_which_cards_fit(puzzles):
    fits, counts = defaultdict(list), defaultdict(Counter)
    for puzzle in of_kind(puzzles, "layoff"):
        hand, right = puzzle.question.position["hand"].split(), puzzle.question.answer().split()
        counts[len(hand)][len(right)] += 1
        for place, card in enumerate(hand):
            for value in (("place", place), puzzle.theme, ("level", puzzle.level)):
                fits[value].append(card in right)
    assert_about_even(fits, slack=0.05)
    for size, count in counts.items():
        assert set(count) == set(range(size + 1))
        assert max(count.values()) < 0.45 * count.total()


def test_no_answer_to_which_is_a_good_guess(puzzles):
    answers = defaultdict(Counter)
    for puzzle in of_kind(puzzles, "which"):
        position = puzzle.question.position
        answers["meld" in position, "among" in position][tuple(puzzle.question.answer())] += 1
    assert len(answers) == 3
    for count in answers.values():
        assert len(count) >= 3
        assert max(count.values()) < 0.45 * count.total()


def test_the_card_to_discard_may_be_anywhere_in_the_hand(puzzles):
    places = Counter()
    for puzzle in of_kind(puzzles, "out"):
        hand = puzzle.question.position["hand"].split()
        (kept,) = Counter(hand) - Counter(move["card"] for move in puzzle.question.answer())
        places["first" if kept == hand[0] else "last" if kept == hand[-1] else "between"] += 1
    assert all(0.2 < places[end] / places.total() < 0.36 for end in ("first", "last"))


def test_an_illegal_meld_is_a_near_miss(puzzles):
    """It has one sort of fault, never a heap of them."""
    illegal = [puzzle.question for puzzle in of_kind(puzzles, "meld") if not puzzle.question.legal]
    assert illegal
    assert not [(one.position, one.true_reasons) for one in illegal if len(one.true_reasons) > 1]


def lays_off_in_turn(position, hand, table):
    """The obvious way, by the public verdicts alone: whether it goes out with some choice of ends."""
    if len(hand) == 1:
        return True
    for card, (place, meld) in product(hand, enumerate(table)):
        if results := ask(position, "layoff", meld=meld, card=card).get("results"):
            left = [*hand]
            left.remove(card)
            tables = ([*table[:place], result, *table[place + 1 :]] for result in results)
            return any(lays_off_in_turn(position, left, after) for after in tables)
    return False


def test_at_the_top_level_the_first_meld_that_takes_a_card_is_a_dead_end(puzzles):
    positions = [one.question.position for one in of_kind(puzzles, "out") if one.level == 4]
    assert positions
    assert not [one for one in positions if lays_off_in_turn(one, one["hand"].split(), one["table"])]


def test_at_the_top_level_the_first_trio_is_in_no_contract(puzzles):
    questions = [one.question for one in of_kind(puzzles, "find") if one.level == 4]
    assert questions
    for question in questions:
        tempting = {tuple(sorted(trio)) for trio in first_trios(question.hand)}
        every = contracts_in(question.hand, question.wanted, question.variant)
        assert tempting and not tempting & {tuple(sorted(meld.cards)) for melds in every for meld in melds}


def test_nothing_gives_away_whether_to_take_the_discard(puzzles):
    takes = defaultdict(list)
    for puzzle in of_kind(puzzles, "draw"):
        for name in ("nothing", "level", "round", "jokers"):
            value = FEATURES[name](puzzle, puzzle.question.position)
            takes[name, value].append(puzzle.question.answer() == "take")
    assert_about_even(takes)


def fellows(card, others, round):
    """The most of the other cards that could share a meld of Loba's round with it, by their names alone."""
    if card == "JK":
        return 3
    same = sum(other[:-1] == card[:-1] for other in others if other != "JK") if round != 3 else 0
    line = [rank + card[-1] for rank in [*RANKS, "A"]]
    runs = [line[low : low + 4] for low in range(11) if round not in (1, 4) and card not in others]
    return max([same, *(len(set(run) & set(others)) for run in runs if card in run)])


def test_at_the_top_level_the_card_to_throw_looks_like_part_of_a_meld_and_the_loosest_is_far_worse(puzzles):
    questions = [one.question for one in of_kind(puzzles, "discard") if one.level == 4]
    assert len(questions) > 100
    for question in questions:
        position = question.position
        hand = position["hand"].split()
        looks = {
            card: fellows(card, hand[:at] + hand[at + 1 :], position["round"]) for at, card in enumerate(hand)
        }
        best, *others = discards(position, position["hand"])
        assert looks[question.answer()] >= 2 > min(looks.values()), position
        for one in (one for one in others if looks[one["card"]] == min(looks.values())):
            far_fewer = one["live"] <= min(best["live"] - 4, best["live"] * 2 / 3)
            assert one["missing"] > best["missing"] or far_fewer, position
