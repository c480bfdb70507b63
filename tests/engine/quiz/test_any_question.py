"""Seeded near misses of every kind: none lacks a message, and no request crashes the worker's calls."""

import json
from collections import Counter
from random import Random

import pytest

from loba.api import worker
from loba.quiz import KINDS, present, read_question
from loba.rules.cards import NAMES, spell
from loba.rules.errors import CannotJudge
from loba.rules.rule_sets import PRESETS
from loba.rules.rulebook import ALL_RULES
from tests.near_misses import grown_meld, mutate, near_card, opening_meld
from tests.positions import SAMPLES, cites_rightly

OPTIONS = [
    {},
    {},
    {},
    {"swap_middle_joker": True},
    {"joker_points": 50},
    {"faces_and_aces_ten": True},
    {"real_jokers": 1},
    {"wrap": True},
    {"jokers_apart": True, "lay_off_last_card": True},
    {"rounds": ["TT", "TE", "EE", "TTTT", "real", "color", "sucia"], "deal": 12},
    {"rounds": ["TT", "TE", "EE", "TTT", "sucia", "sucia", "color"], "wrap": True},
]
SUIT = tuple(range(13))


def spoilt(cards, chance):
    return spell(mutate(cards, chance, chance.choice([0, 1, 1, 2])))


def any_position(kind, chance):
    table = [grown_meld(chance) for _ in range(chance.randint(1, 3))]
    near = [near_card(chance.choice(table).cards, chance) for _ in range(chance.randint(2, 4))]
    melds = [opening_meld(chance) for _ in range(chance.randint(1, 3))]
    if chance.random() < 0.1:
        melds = [SUIT]
    loose = [card for meld in melds for card in meld]
    stage, round = chance.choice(["opening", "table"]), 7 if melds == [SUIT] else chance.randint(1, 7)
    contract = {"round": round, "melds": [spoilt(meld, chance) for meld in melds]}
    lay_off = {"meld": str(table[0]), "card": NAMES[near_card(table[0].cards, chance)]}
    beside_table = {"table": [*map(str, table)], "hand": spell(near)}
    if kind == "which":
        return {"kind": kind} | chance.choice([contract, lay_off])
    move = chance.choice(
        [
            {"do": "draw", "from": "stock"},
            {"do": "discard", "card": NAMES[near[0]]},
            {"do": "lay_off", "card": NAMES[near[0]], "meld": 0},
            {"do": "lay_off", "card": NAMES[near[0]], "meld": 0, "hand": NAMES[near[0]]},
            {"do": "lay_off", "card": NAMES[near[0]], "meld": 0, "result": spell([near[0], *table[0].cards])},
            {"do": "lay_down", "hand": spell([*loose, near[0]]), **contract},
        ]
    )
    fields = {
        "meld": {"cards": spoilt(melds[0] if stage == "opening" else table[0].cards, chance), "stage": stage},
        "contract": contract,
        "find": {"round": chance.choice([1, 2, 3, round]), "hand": spell([*loose, *near][:13])},
        "layoff": beside_table,
        "out": beside_table,
        "points": {"hand": spell(near)},
        "discard": {"round": round, "hand": spell([*loose[1:], *near][:13]), "seen": spell(loose[:1])}
        | chance.choice([{}, {"table": beside_table["table"]}]),
        "draw": {"round": round, "hand": spell([*loose[1:], *near][:12]), "upcard": NAMES[loose[0]]},
        "fits": lay_off,
        "complete": chance.choice([{"cards": spell(melds[0][1:])}, {"meld": str(table[0])}])
        | {"choices": spell([melds[0][0], *near])},
        "build": {"hand": spell(loose), "goal": chance.choice(["trio", "escalera"])},
        "move": beside_table
        | {"drawn": chance.random() < 0.8, "down": chance.choice(["no", "now", "earlier"])}
        | move,
        "fact": {"about": chance.choice(["deal", "contract", "contract_size"]), "round": round},
    }[kind]
    return {"kind": kind, "rules": chance.choice([*PRESETS]), "options": chance.choice(OPTIONS)} | fields


def any_questions(kind, count):
    chance = Random(kind)
    while count:
        try:
            question = read_question(any_position(kind, chance))
        except CannotJudge:
            continue
        if question.solvable:
            count -= 1
            yield question, chance


def tries(shown, chance):
    """Answers that the page could send."""
    match shown["input"]:
        case "cards":
            hand = [face["card"] for face in shown["hand"]]
            picked = chance.sample(hand, chance.randint(1, len(hand)))
            yield [" ".join(picked[start :: len(shown["slots"])]) for start in range(len(shown["slots"]))]
        case "several":
            yield [choice["id"] for choice in shown["choices"] if chance.random() < 0.5]
        case "number":
            yield chance.randrange(60)


@pytest.mark.parametrize("kind", KINDS)
def test_every_question_is_told_in_full(kind, words):
    for question, chance in any_questions(kind, 80):
        shown = present(question, words)
        assert question.grade(question.answer(), words).correct is True
        assert shown["rules"] and {*shown["rules"], *question.rulings()} <= set(ALL_RULES)
        assert cites_rightly(kind, shown["solution"])
        for answer in tries(shown, chance):
            outcome = question.grade(answer, words)
            assert outcome.correct == question.is_right(answer)
            assert outcome.explained or "rule" in outcome.told.blocks()[-1]


def test_any_run_of_moves_ends_in_going_out_or_in_a_dead_end(words):
    endings = Counter()
    with_a_trap = [(read_question(SAMPLES["out"].position), Random(seed)) for seed in range(10)]
    for question, chance in [*any_questions("out", 80), *with_a_trap]:
        outcome = question.grade([], words).as_json()
        while not (outcome["correct"] or "stuck" in outcome):
            board = outcome["board"]
            move = {
                "card": chance.choice(board["hand"])["card"],
                "meld": chance.randrange(len(board["table"])),
            }
            move = chance.choice(outcome["ends"])["move"] if "ends" in outcome else move
            outcome = question.grade([*board["moves"], move], words).as_json()
        assert outcome["correct"] == (len(outcome["board"]["hand"]) == 1)
        endings[outcome["correct"]] += 1
    assert endings[True] and endings[False]


@pytest.mark.parametrize("kind", ["meld", "contract"])
def test_the_true_reason_has_no_usual_place(kind):
    places = Counter()
    for question, _ in any_questions(kind, 600):
        reasons = question.answers()[2:]
        assert question.legal or len(reasons) >= 2 or len(question.true_reasons) > 3
        assert len(reasons) != 1
        if len(reasons) == 4:
            (place,) = [place for place, code in enumerate(reasons) if question.is_right(code)]
            places[place] += 1
    assert all(0.18 < places[place] / places.total() < 0.32 for place in range(4)), places


def test_every_reason_and_every_deciding_rule_has_its_words(words):
    def under(prefix):
        return {key.removeprefix(prefix).split(".")[0] for key in words.messages if key.startswith(prefix)}

    of_lay_offs = {"wrong_rank", "wrong_suit", "does_not_connect", "escalera_full"}
    of_contracts = {code for code in under("verdict.reason.") - of_lay_offs if not code.startswith("joker_")}
    assert under("quiz.refute.") - {"look_again"} == of_contracts
    assert under("quiz.contract.suspect.") == of_contracts - {"jokers_side_by_side"}
    assert under("quiz.meld.suspect.") == of_contracts - {"wrong_contract"}
    assert under("quiz.think.") <= set(ALL_RULES)


JUNK = [
    None,
    True,
    0,
    -1,
    7,
    10**30,
    1.5,
    "",
    "x",
    "JK",
    "7H 7H 7H",
    "JK " * 200,
    [],
    [[]],
    [None],
    ["JK"],
    [1, 2],
    {},
]
JUNK += [
    [{}],
    [{"card": "JK", "meld": 99}],
    [{"card": "JK", "meld": 1, "result": "2C"}],
    {"real_jokers": 1},
    "\ud800",
]


def test_no_request_crashes_a_call(words):
    worker.learn("any", json.dumps(dict(words.messages)))
    chance, kinds = Random(5), Counter()
    fields = sorted({field for kind in KINDS.values() for field in kind.fields} | {"kind"})
    for _ in range(2500):
        sample, donor = chance.sample(list(SAMPLES.values()), 2)
        position = dict(sample.position)
        field = chance.choice(chance.choice([list(position), list(position), fields]))
        if chance.random() < 0.1:
            position.pop(field, None)
        elif chance.random() < 0.7:
            position[field] = chance.choice([chance.choice(JUNK), donor.position.get(field)])
        answer = chance.choice([sample.right, sample.wrong, donor.right, chance.choice(JUNK)])
        call = chance.choice(["question", "grade", "grade", "verdict"])
        request = {"call": call, "lang": "any", "position": position}
        reply = json.loads(
            worker.handle(json.dumps(request | ({"answer": answer} if call == "grade" else {})))
        )
        if "error" in reply:
            assert reply["error"]["code"] and reply["blocks"][0]["say"]
        elif call == "question":
            assert reply["prompt"] and reply["hints"] and cites_rightly(position["kind"], reply["solution"])
            assert read_question(reply["position"]).position == reply["position"]
        elif call == "grade":
            assert bool(reply["correct"]) == read_question(position).is_right(answer)
        else:
            assert reply["legal"] == read_question(position).is_right("legal") and reply["blocks"][0]["say"]
        kinds["error" in reply] += 1
    assert min(kinds[True], kinds[False]) > 200
