"""The plot above the steps of a round, and the table at each discard, against the solver."""

from random import Random

import pytest

from loba import judge
from loba.api.look_back import look_back
from loba.explain.blocks import flatten
from loba.formats.fields import Fields
from loba.game import DISCARD, STOCK, Discard, Draw, new_game, play, view_of
from loba.practice.hindsight import every_state
from loba.practice.save import write_save
from loba.practice.session import Session
from loba.practice.weighing import weigh
from loba.rules.cards import BY_NAME, NAMES, spell, unspell
from loba.rules.errors import CannotJudge
from loba.rules.rule_sets import CHILE, LOBA, LONG_CHILEAN
from tests.engine.practice.seat import ENGLISH
from tests.sessions import findings_of, played_badly, seated
from tools.careless import careless_round

TABLES = [(LOBA, 1, 1), (LOBA, 2, 4), (LOBA, 5, 2), (CHILE, 7, 1), (LONG_CHILEAN, 4, 3)]


@pytest.fixture(scope="module", params=TABLES, ids=lambda table: f"{table[0].name}-{table[1]}-{table[2]}")
def session(request):
    rules, round, bots = request.param
    game = new_game(rules, bots + 1, 7, round)
    ended = careless_round(game.round, Random(round), [0])[-1]
    return Session(game._replace(round=ended), ("strong",) * bots)


def look(session, mode, words=ENGLISH, **fields):
    return look_back(
        Fields({"save": write_save(session), "round": session.round.number, "mode": mode, **fields}), words
    )


def solver(state, ask, hand, **fields):
    rules = {"rules": state.variant.name, "options": state.variant.options}
    return judge({"ask": ask, "hand": hand, "round": state.number, **rules, **fields})


def test_the_race_gives_each_turn_the_solvers_distance_and_then_the_cards_left(session):
    state, told = session.round, look(session, "steps")
    for lane in told["race"]:
        seat = lane["seat"]
        for turn in lane["turns"]:
            hand = told["steps"][turn["last"]]["hands"][seat]
            if any(event.do == "lay_down" and event.seat == seat for event in state.history[: turn["last"]]):
                expected = ("down" if hand else "out", len(hand.split()))
            else:
                lacks = solver(state, "solve", hand)["missing"]
                expected = ("short" if lacks else "ready", lacks)
            assert (turn["stage"], turn["cards"]) == expected
    assert [lane["seat"] for lane in told["race"] if lane["turns"][-1]["stage"] == "out"] == [state.went_out]


def test_column_by_column_the_race_holds_every_step_once_and_marks_the_findings(session):
    told = look(session, "steps")
    race, steps = told["race"], told["steps"]
    assert {(lane["turns"][0]["first"], lane["turns"][0]["last"]) for lane in race} == {(0, 0)}
    held = []
    for column in range(1, len(race[0]["turns"])):
        for lane in race:
            for turn in lane["turns"][column : column + 1]:
                own = range(turn["first"], turn["last"] + 1)
                held += own
                assert {steps[step]["seat"] for step in own} == {lane["seat"]}
                assert turn["slip"] == min((step for step in own if steps[step]["mistake"]), default=None)
    assert held == list(range(1, len(steps)))


def test_each_discard_before_going_down_has_the_checkers_table_and_no_other_step_has(session, words):
    states, steps = every_state(session.round), look(session, "steps")["steps"]
    own = [(move, event) for move, event in enumerate(session.round.history) if event.seat == 0]
    down = min((move for move, event in own if event.do == "lay_down"), default=len(steps))
    discards = {move + 1: event.card for move, event in own if event.do == "discard" and move < down}
    assert [index for index, step in enumerate(steps) if step["weighed"]] == list(discards)
    for step in list(discards)[:: len(discards) // 4 + 1]:
        weighed, view = look(session, "discards", words, step=step), view_of(states[step - 1])
        public = solver(session.round, "discards", spell(view.hand), seen=spell(view.seen()))["discards"]
        assert [{key: row[key] for key in public[0]} for row in weighed["rows"]] == public
        assert weighed["chosen"] == NAMES[discards[step]]
    for step in (0, min(discards) - 1, min(discards) + 1, len(steps), -1, "1"):
        with pytest.raises(CannotJudge):
            look(session, "discards", step=step)


def test_a_table_has_the_figures_of_the_finding_beside_it():
    compared = set()
    for session in (played_badly(seed=seed, round=2) for seed in range(4)):
        for finding in findings_of(session):
            if figure := {"broke_contract": "missing", "few_outs": "live"}.get(finding.code):
                weighed = look(session, "discards", step=finding.move + 1)
                rows = {row["card"]: row for row in weighed["rows"]}
                assert weighed["better"] == NAMES[finding.better[0].card]
                assert rows[NAMES[finding.made.card]][figure] == finding.facts[figure]
                assert rows[weighed["better"]][figure] == finding.facts[f"better_{figure}"]
                compared.add(figure)
    assert compared == {"missing", "live"}


def thrown(state, card, words=ENGLISH):
    return weigh(state, play(state, Discard(BY_NAME[card])), words)


def drawn(hand, **table):
    return play(seated(hand, **table).round, Draw(STOCK))


@pytest.mark.parametrize(
    ("hand", "card", "said"),
    [
        ("9S 9H 9C 4D 4S 2H 3C 5S 6D 7H 8C", "KC", "By the count, KC was the best discard."),
        ("KS KH KD 4D 4S 2H 3C 5S 6D 7H 8C", "KC", "By the count, no discard was better than KC."),
        ("9S 9H 9C 4D 4S 2H 3C 5S 6D 7H 8C", "9S", "Discarding KC would have left you nearer"),
        (
            "9S 9H 9C 4D 4S 2H 2C 5S 6D 7H 8C",
            "4D",
            "Discarding KC would have left you just as near",
        ),
        ("9S 9H 9C 4D 4S 2H 3C 5S 6D 7H 8C", "2H", "2H was as good as any for your contract. Discarding KC"),
        ("9S 9H 9C 4D 4S 4H 3C 5S 6D 7H 8C", "KC", "You held the whole contract"),
    ],
)
def test_the_verdict_names_the_first_figure_in_which_the_choice_fell_short(words, hand, card, said):
    assert flatten(thrown(drawn(hand), card)["verdict"]).startswith(said)
    assert thrown(drawn(hand), card, words)["verdict"]


def after_the_next_player_took(card, hand):
    """The learner throws the card, the bot takes it and throws another, and the learner draws."""
    state = play(play(drawn(hand, stock=card, round=2), Discard(BY_NAME[card])), Draw(DISCARD))
    state = state._replace(hands=(state.hands[0], (*state.hand[1:], BY_NAME["QD"])))
    state = play(state, Discard(BY_NAME["QD"]))
    return play(state._replace(stock=(*state.stock, BY_NAME["2C"])), Draw(STOCK))


def test_what_the_next_player_was_seen_to_want(words):
    hand = "9S 9H 9C 4D 4S 2H 3C 5S 6D 7H 8C"
    table = {"table": ["9D 9D 9S", "10S 10H 10C"], "owners": [1, 1]}
    cases = [
        (drawn(hand), "", "Wolf was next, and had shown no sign of collecting anything."),
        (drawn(hand.replace("8C", "JK")), "JK", "of collecting anything. Anyone would want your joker."),
        (after_the_next_player_took("5H", hand), "5S", "had picked up 5H, and so may have wanted 5S."),
        (after_the_next_player_took("7D", hand), "6D 7H", "had picked up 7D, and so may have wanted"),
        (after_the_next_player_took("AS", hand), "", "Wolf was next, and had picked up AS."),
        (drawn(hand, **table), "9S 9H 9C", "already down, so could use"),
        (drawn(hand.replace("9", "J"), **table), "", "none of your cards fitted the table."),
    ]
    for state, wanted, said in cases:
        weighed = thrown(state, "2H")
        assert weighed["wanted"] == [NAMES[card] for card in sorted(unspell(wanted))]
        assert said in flatten(weighed["signs"])
        assert thrown(state, "2H", words)["next_player"] in flatten(thrown(state, "2H", words)["signs"])


def test_no_hidden_card_changes_a_table():
    state = after_the_next_player_took("5H", "9S 9H 9C 4D 4S 2H 3C 5S 6D 7H 8C")
    other = state._replace(hands=(state.hand, state.stock[:11]), stock=state.hands[1] + state.stock[11:])
    assert thrown(other, "2H") == thrown(state, "2H")
