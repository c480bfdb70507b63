"""A save holds the whole game, and a damaged one is refused with the part at fault."""

import json
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from loba.api.table import table
from loba.explain.errors import explain_error
from loba.formats.fields import Fields
from loba.game import STOCK, Discard, Draw, play
from loba.practice.hindsight import advised_in, ended_round, ended_rounds
from loba.practice.save import open_save, write_save
from loba.rules.cards import spell
from loba.rules.errors import CannotJudge
from loba.rules.rule_sets import CARIOCA, CHILE, LOBA, variant_for
from loba_site.model.languages import words_for
from tests.sessions import moments, seated

FORMAT_1 = json.loads((Path(__file__).parent / "save-format-1.json").read_text("utf-8"))
FORMAT_2 = json.loads((Path(__file__).parent / "save-format-2.json").read_text("utf-8"))
FORMAT_3 = json.loads((Path(__file__).parent / "save-format-3.json").read_text("utf-8"))


def reopened(session):
    return open_save(json.loads(json.dumps(write_save(session))))


@pytest.mark.parametrize(
    ("rules", "bots", "only_round"),
    [(LOBA, 1, None), (CARIOCA, 4, 3), (CHILE, 1, 7), (variant_for("chile", {"real_jokers": 1}), 2, 7)],
)
def test_every_moment_of_a_game_comes_back_the_same(rules, bots, only_round):
    for session in moments(rules, bots, 2, only_round):
        assert reopened(session) == session


def test_shuffles_and_a_spent_stock_survive_a_save():
    session = seated("7H 7S 7D JK 4D 5D 6D KS 2S 9C 10H", bots=4)
    while not session.round.over:
        state = play(session.round, Draw(STOCK))
        if not session.round.stock:
            assert play(reopened(session).round, Draw(STOCK)) == state
        state = state if state.over else play(state, Discard(state.drawn))
        session = session._replace(game=session.game._replace(round=state))
    assert session.round.reshuffles == 3
    assert reopened(session) == session


def test_format_1_opens_and_plays_on(words):
    session = open_save(FORMAT_1)
    assert (session.round.number, session.round.variant.points.joker, len(session.undo)) == (2, 30, 2)
    assert spell(session.round.hand) == FORMAT_1["position"]["hands"][0]
    assert session.game.totals == tuple(FORMAT_1["scores"][0])
    assert table(Fields({"action": "undo", "save": FORMAT_1}), words)["scene"]["can_undo"]


def test_format_1_is_written_again_with_nothing_lost():
    added = {"format": 3, "tips": True, "earlier": [None], "advised": []}
    assert write_save(open_save(FORMAT_1)) == FORMAT_1 | added


def test_format_2_opens_whole():
    session = open_save(FORMAT_2)
    assert write_save(session) == FORMAT_2 | {"format": 3, "advised": []}
    assert (session.round.number, session.tips, ended_rounds(session)) == (3, True, [2])
    assert ended_round(session, 2).penalties == session.game.scores[1]


def test_format_3_opens_whole():
    session = open_save(FORMAT_3)
    assert write_save(session) == FORMAT_3
    assert session.advised == tuple(FORMAT_3["advised"]) != ()
    assert advised_in(session, 1) == tuple(FORMAT_3["earlier"][0]["advised"]) != ()
    assert advised_in(open_save(FORMAT_2), 2) == ()


def test_the_save_keeps_every_round_as_it_ended():
    sessions = list(moments(LOBA, 1, 2))
    ended = [session.round for session in sessions if session.round.over]
    last = reopened(sessions[-1])
    assert [ended_round(last, number) for number in ended_rounds(last)] == ended
    assert len(ended) == LOBA.last_round


def test_damage_to_an_earlier_round_costs_only_that_round():
    session = open_save(changed(FORMAT_2, ["earlier", 1, "position", "stock"], "AS AS AS"))
    assert session.game == open_save(FORMAT_2).game
    with pytest.raises(CannotJudge) as raised:
        ended_round(session, 2)
    assert raised.value.as_json() == {"code": "damaged_save", "part": "earlier"}


def test_opening_replays_nothing():
    assert open_save(FORMAT_1 | {"moves": [], "undo": []}).round.table == open_save(FORMAT_1).round.table


def changed(save, path, value):
    save = deepcopy(save)
    *parents, last = path
    target = save
    for key in parents:
        target = target[key]
    if value is ...:
        del target[last]
    else:
        target[last] = value
    return save


POSITION = FORMAT_1["position"]


@pytest.mark.parametrize(
    ("path", "value", "part"),
    [
        (["format"], ..., "save.format"),
        (["rules"], "poker", "rules"),
        (["options"], {"joker_points": 0}, "rules.joker_points"),
        (["opponents"], ["easy"] * 5, "opponents.players"),
        (["opponents", 0], [], "opponents"),
        (["round"], 8, "round"),
        (["scores", 0], [1], "scores"),
        (["position", "stock"], POSITION["stock"] + " AS", "position.cards"),
        (["position", "discards"], "<b>", "position.discards"),
        (["position", "hands"], POSITION["hands"][::-1], "position.hands"),
        (["position", "owners"], [0] * len(POSITION["owners"]), "position.table"),
        (["position", "phase"], "over", "position.phase"),
        (["position", "turn"], 3, "position.turn"),
        (["moves", 0, "card"], "", "moves.card"),
        (["undo", 0, "stock"], " ".join(POSITION["stock"].split()[::-1]), "undo.stock"),
    ],
)
def test_damage_is_named(words, path, value, part):
    with pytest.raises(CannotJudge) as raised:
        open_save(changed(FORMAT_1, path, value))
    assert raised.value.as_json() == {"code": "damaged_save", "part": part}
    assert {"typed": part} in explain_error(raised.value, words).blocks()[0]["say"]


def test_a_newer_format_is_not_taken_for_damage(words):
    with pytest.raises(CannotJudge) as raised:
        open_save({"format": 4})
    assert raised.value.code == "newer_save"
    assert explain_error(raised.value, words).blocks()


def paths(value, path=()):
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, child in children:
        yield (*path, key), child
        yield from paths(child, (*path, key))


def mutated(save, chance):
    places = list(paths(save))
    path, value = chance.choice(
        [place for place in places if place[0][0] != "moves" or chance.random() < 0.2]
    )
    likes = [other for other_path, other in places if other_path[-1] == path[-1] or other == value]
    odd = [
        ...,
        None,
        True,
        -1,
        0,
        1,
        2,
        7,
        2**70,
        1.5,
        "",
        "JK",
        "\ud800",
        "over",
        "draw",
        "laid",
        [],
        {},
        [[]],
    ]
    if isinstance(value, str):
        cards = value.split()
        likes += [" ".join(chance.sample(cards, len(cards))), " ".join(cards[1:]), value * 400]
    elif isinstance(value, list):
        likes += [value[::-1], value[1:], value * 2]
    return changed(save, path, chance.choice(chance.choice([likes, odd])))


def test_a_mutated_save_is_refused_or_can_be_played_on():
    chance, words = Random(1), words_for("en")
    saves = [write_save(session) for rules in (CARIOCA, CHILE) for session in moments(rules, 2, 1, 7)][::25]
    saves += [write_save(session) for session in moments(LOBA, 2, 1, 2)] + [FORMAT_1] * 20
    opened = 0
    for _ in range(1200):
        save = mutated(chance.choice(saves), chance)
        try:
            open_save(save)
        except CannotJudge as error:
            assert error.code in ("damaged_save", "newer_save")
            continue
        opened += 1
        for action in ("bot", "deal", "undo", "standing", "suggestion"):
            answer = table(Fields({"action": action, "save": save}), words)
            assert "blocks" in answer or open_save(answer["save"])
    assert 100 < opened < 600
