"""The pad's rounds, deals and sums are the engine's, under any mix of house options."""

from random import Random

import pytest

from loba.game import new_game, next_round
from loba.rules.cards import NAMES, PACK
from loba.rules.options import OPTIONS
from loba.rules.rule_sets import variant_for
from loba.rules.score import winners
from tests.app.score.running import run
from tools.variants import any_request

pytestmark = pytest.mark.runtime

KEYS = {card: "JK" if NAMES[card] == "JK" else NAMES[card][:-1] for card in PACK}

WORKED_OUT = """return given.map((game) => {
  const [sheet] = app.openRecord({ format: 1, games: [game] }).games;
  return {
    rounds: sheet.rounds.map((each) =>
      [each.contract, each.dealt, ...Object.values(app.dealOf(sheet, each))]),
    cells: sheet.rounds.flatMap(({ hands }) => hands.map((hand) => app.pointsOf(sheet, hand))),
    totals: sheet.seats.map((player) => app.totalOf(sheet, player)),
    winners: app.leaders(sheet),
  };
});"""


def any_game(random):
    """A sheet, and the engine's figures for it. In each round one hand is empty and the rest as dealt."""
    choice = any_request(random)
    variant = variant_for(choice["rules"], choice["options"])
    players = random.randint(2, variant.most_players)
    game = new_game(variant, players, seed=random.randrange(1000))
    sheet = {
        "id": "1",
        "started": 0,
        "names": [""] * players,
        "firstDealer": game.round.dealer,
        **choice,
        "hands": [],
    }
    rounds, penalties = [], []
    for number, plan in enumerate(variant.rounds, 1):
        dealt, out = game.round, random.randrange(players)
        rounds.append([plan.code, len(dealt.hands[0]), dealt.dealer, dealt.turn])
        left = tuple(() if seat == out else hand for seat, hand in enumerate(dealt.hands))
        ended = dealt._replace(hands=left, phase="over")
        penalties.append(ended.penalties)
        sheet["hands"].append(
            [{"cards": [KEYS[card] for card in hand]} if hand else {"out": True} for hand in left]
        )
        if number < variant.last_round:
            game = next_round(game._replace(round=ended))
    cells = [points for row in penalties for points in row]
    totals = list(map(sum, zip(*penalties, strict=True)))
    return sheet, {"rounds": rounds, "cells": cells, "totals": totals, "winners": winners(totals)}


def test_any_game_adds_up_as_in_the_engine():
    random = Random(11)
    sheets, answers = zip(*(any_game(random) for _ in range(120)), strict=True)
    assert {option for sheet in sheets for option in sheet["options"]} == set(OPTIONS)
    shown = run(WORKED_OUT, list(sheets))
    for sheet, ours, engines in zip(sheets, shown, answers, strict=True):
        assert ours == engines, sheet
