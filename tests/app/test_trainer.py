"""Which puzzle comes next, which filters are offered, and what an answer counts for."""

import json
from itertools import pairwise, product

import pytest

from loba.generator import Filters, offers
from loba.quiz import PUZZLE_KINDS
from loba.quiz.puzzles.levels import LEVELS
from loba.rules.rule_sets import PRESETS
from loba.rules.rulebook import THEMES
from loba_site.model.choices import STARTS, choice_of
from tests.app_code import in_node

pytestmark = pytest.mark.runtime
MODULES = " ".join(
    [
        *(f"domain/trainer/{name}" for name in ("choosing", "crediting", "filters", "puzzle")),
        *(f"domain/progress/{name}" for name in ("progress", "record", "standing")),
    ]
)
SCHEME = {"levels": LEVELS, "rules": ["ace", "trio", "turn", "points"]}
NONE_SET = {"choice": choice_of(STARTS["loba"]), "isSet": False}
LONG = {"choice": choice_of(STARTS["long"]), "isSet": True}

# The engine is taken to grant every wish for a kind and level that it has.
LEAF = """(app, { bank, scheme, kinds, cases }) => cases.map(({ count, ...given }) => {
  const shown = [];
  const fitOf = (puzzle) => app.knownFit(puzzle, given.table.choice);
  const usual = { bank: bank.puzzles, attempts: [], mistakes: [], filters: {},
    engineReady: true, reviews: "some" };
  return Array.from({ length: count }, (_, at) => {
    const situation = { ...usual, scheme, kinds, shown, fitOf, now: Date.now(), ...given };
    const next = [...app.candidates(situation)].find(({ wish }) =>
      !wish || (app.isOffered({ ...wish, fresh: true }, bank) && !(wish.plain && wish.kind === "which")));
    if (!next) return null;
    const { written, wish, review } = next;
    const position = written?.question.position ?? { kind: wish.kind, at };
    const { level } = written ?? wish;
    shown.push({ puzzle: written?.slug ?? null, position: app.positionName(position), level });
    return { slug: written?.slug ?? null, kind: position.kind ?? null, level, wish: wish ?? null, review };
  });
})"""


@pytest.fixture(scope="module")
def bank(built_site):
    (file,) = built_site.glob("text/*/en-puzzles.json")
    return in_node(MODULES, "(app, file) => app.inPlayingOrder(file)", json.loads(file.read_bytes()))


def test_the_bank_comes_out_in_playing_order(bank, published):
    assert [puzzle["slug"] for puzzle in bank["puzzles"]] == [*published.puzzles]


@pytest.fixture
def leaf(bank):
    """What each of these learners is served, one puzzle after another."""

    def through(*cases):
        cases = [{"count": 1, "table": NONE_SET} | case for case in cases]
        return in_node(MODULES, LEAF, {"bank": bank, "scheme": SCHEME, "kinds": PUZZLE_KINDS, "cases": cases})

    return through


def attempts(rule, *answers, level=1):
    """From such words as "discard wrong", long ago."""
    return [
        {"at": at, "puzzle": None, "position": f"at={at}&kind={kind}", "level": level, "rules": [rule]}
        | {"result": result}
        for at, (kind, result) in enumerate(map(str.split, answers))
    ]


def test_melds_are_the_way_in_and_then_the_kinds_are_mixed_under_loba_alone(leaf, published):
    (served,) = leaf({"count": 16})
    kinds = [one["kind"] for one in served]
    assert kinds[:4] == ["meld"] * 4 and kinds[7::4] == ["meld"] * 3
    assert set(kinds) == set(PUZZLE_KINDS) - {"which"}
    assert all(one != other for one, other in pairwise(kinds[3:]))
    for one in served:
        assert one["wish"]["plain"] if one["wish"] else published.puzzles[one["slug"]].rules == ["loba"]


def test_the_top_level_takes_twenty_two_right_answers_and_is_then_every_other_puzzle_or_more(leaf):
    runs = [attempts("ace", *["meld right"] * count, level=3) for count in (10, 21, 22)]
    served = leaf(*({"attempts": run, "count": 8} for run in runs))
    *below, top = ([one["level"] for one in each] for each in served)
    assert [set(levels) for levels in below] == [{3}, {3}]
    assert set(top) == {3, 4} and (3, 3) not in pairwise(top)


def test_a_table_is_served_only_what_holds_there_with_or_without_the_engine(leaf, published):
    subjects = [{}, {"theme": "aces"}, {"theme": "points"}, {"level": 4}]
    cases = [
        {"table": LONG, "count": 25, "filters": filters, "engineReady": ready}
        for filters, ready in product(subjects, (True, False))
    ]
    served = [one for each in leaf(*cases) for one in each]
    assert {published.puzzles[one["slug"]].fits["long"] for one in served if one["slug"]} == {"holds"}
    assert {one["wish"].get("plain") for one in served if one["wish"]} == {True}


def test_a_table_that_the_build_did_not_know_starts_at_once_with_puzzles_that_its_options_leave_alone(
    leaf, published
):
    table = {"choice": {"rules": "loba", "options": {"wrap": True, "joker_points": 30}}, "isSet": True}
    (served,) = leaf({"table": table, "count": 12, "engineReady": False})
    assert len({one["slug"] for one in served} - {None}) == 12
    assert not any("ace" in published.puzzles[one["slug"]].practises for one in served)


def test_another_rule_set_comes_at_once_when_asked_for(leaf, published):
    asked = [{"theme": "variants"}, {"kind": "which"}, {"rule": "joker-swap"}, {"rules": "chile"}]
    for (first,) in leaf(*({"filters": filters, "engineReady": False} for filters in asked)):
        assert published.puzzles[first["slug"]].rules != ["loba"]


def test_a_missed_decision_is_reviewed_with_its_own_kind(leaf):
    histories = {
        "discard": ["discard wrong", "draw right"],
        "draw": ["discard wrong", "draw wrong", "discard right"],
    }
    for ready in (True, False):
        cases = (
            {"attempts": attempts("turn", *past), "count": 9, "engineReady": ready}
            for past in histories.values()
        )
        for kind, served in zip(histories, leaf(*cases), strict=True):
            assert {one["kind"] for one in served if one["review"]} == {kind}


def test_a_rule_that_the_table_does_not_play_is_reviewed_only_on_request(leaf):
    missed = {"attempts": attempts("points", "points wrong"), "table": LONG, "engineReady": False}
    (unasked,), (asked,) = leaf(missed, missed | {"reviews": "only"})
    assert (unasked["review"], asked["review"]) == (False, True)


def test_a_mix_of_filters_is_offered_just_when_it_has_a_puzzle(bank, published):
    subjects = [(None, *names) for names in (THEMES, LEVELS, PRESETS, PUZZLE_KINDS)]
    mixes = [*product(*subjects, [None]), *product([None], *subjects[1:], SCHEME["rules"])]
    names = ("theme", "level", "rules", "kind", "rule")
    each = """(app, { bank, mixes }) =>
        mixes.map((mix) => [true, false].map((fresh) => app.isOffered({ ...mix, fresh }, bank)))"""
    told = in_node(
        MODULES, each, {"bank": bank, "mixes": [dict(zip(names, mix, strict=True)) for mix in mixes]}
    )
    written = {
        mix
        for one in published.puzzles.values()
        for mix in product(
            (None, one.theme),
            (None, one.level),
            (None, *one.rules),
            (None, one.kind),
            (None, one.practises[0]),
        )
    }
    assert told == [[offers(Filters(*mix)), offers(Filters(*mix)) or mix in written] for mix in mixes]
    assert [False, False] in told and [False, True] in told


CREDIT = """(app, { scheme, cases }) => cases.map(({ table, fit, answers }) => {
  app.resetProgress();
  const position = { kind: "meld", cards: "QS KS AS 2S" };
  app.addProgress({ mistakes: [{ id: "own", at: 1, puzzle: { position }, done: false }] });
  const puzzle = { level: 1, skill: "ace", fit: fit ?? undefined, question: { position, rules: ["ace"] },
    written: { slug: "corner" }, mistake: "own", daily: { day: "2027-03-21", place: 0 } };
  const told = answers.map((answer) =>
    app.credit(puzzle, { firstTry: true, ...answer }, scheme, table) ?? null);
  const { attempts, solved, mistakes, daily, answered } = app.progress();
  return { told, results: attempts.map(({ result }) => result), solved: solved.length > 0,
    done: mistakes[0].done, daily: daily["2027-03-21"][0], misses: answered.wrong.length,
    streak: app.standingOn(attempts, "ace").streak, due: app.dueRules(attempts, scheme, Date.now() + 1e9) };
})"""
RIGHT, WRONG = {"correct": True}, {"correct": False}


def credited(*cases):
    cases = [{"table": NONE_SET, "fit": "holds"} | case for case in cases]
    return in_node(MODULES, CREDIT, {"scheme": SCHEME, "cases": cases})


def test_help_is_marked_and_neither_praised_nor_counted():
    solution = {"helped": True, "solutionSeen": True}
    alone, *helped, missed = credited(
        {"answers": [RIGHT]},
        {"answers": [RIGHT | {"helped": True}]},
        {"answers": [WRONG | solution, RIGHT | solution | {"firstTry": False}]},
        {"answers": [WRONG | {"helped": True}]},
    )
    facts = ("results", "daily", "solved", "done", "streak", "due")
    assert [alone[fact] for fact in facts] == [["right"], "right", True, True, 1, []]
    for one in helped:
        assert [one[fact] for fact in facts] == [["hinted"], "hinted", False, False, 0, []]
        assert [*filter(None, one["told"])] == ["You had help, so this one does not count."]
    assert (missed["results"], missed["due"]) == (["wrong"], ["ace"])


def test_a_miss_is_drilled_unless_the_readers_own_table_may_differ():
    tables = [(LONG, "differs"), (LONG, None), (LONG, "agrees"), (LONG, "holds"), (NONE_SET, "differs")]
    after = credited(*({"table": table, "fit": fit, "answers": [WRONG, RIGHT]} for table, fit in tables))
    assert [one["due"] for one in after] == [[], [], ["ace"], ["ace"], ["ace"]]
    assert [one["results"] for one in after] == [[], [], ["wrong"], ["wrong"], ["wrong"]]
    assert {(one["misses"], one["daily"]) for one in after} == {(1, "wrong")}


def test_a_puzzle_that_holds_is_judged_at_the_table_and_keeps_all_its_tags_but_those_of_the_rules(bank):
    each = """(app, { puzzles, table }) =>
        puzzles.map((puzzle) => app.questionAt({ ...puzzle, fit: puzzle.fits.long }, table))"""
    asked = in_node(MODULES, each, {"puzzles": bank["puzzles"], "table": LONG})
    for puzzle, question in zip(bank["puzzles"], asked, strict=True):
        own = puzzle["question"]
        if puzzle["fits"]["long"] != "holds":
            assert question == own
            continue
        assert question["position"] == own["position"] | LONG["choice"]
        dropped = [tag for tag in own["context"] if tag not in question["context"]]
        assert len(dropped) == 1 + len(own["position"].get("options", ()))
        assert not any("Round" in str(tag) for tag in dropped)
