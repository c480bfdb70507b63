"""The score so far, and how a round ended."""

from loba.errors import Json
from loba.game import Game
from loba.practice.narration import name_of, person
from loba.practice.sitting import LEARNER
from loba.scoring import card_points, points_rule
from loba.wording import Block, Words, cite, faces


def score_sheet(game: Game, words: Words) -> Json:
    return {
        "names": [name_of(seat, words) for seat in range(game.round.players)],
        "rounds": [
            {"round": number, "points": list(points)}
            for number, points in enumerate(game.scores, game.first_round)
        ],
        "totals": list(game.totals),
        "winners": game.winners,
    }


def round_summary(game: Game, words: Words) -> Json:
    state = game.round
    hands = []
    for seat, hand in enumerate(state.hands):
        dearest_first = sorted(hand, key=lambda card: (-card_points(card, state.rules), card))
        priced = [
            face | {"note": words.number(card_points(card, state.rules))}
            for face, card in zip(faces(dearest_first), dearest_first, strict=True)
        ]
        if priced:
            label = words.text("table.end.left", name=name_of(seat, words), n=state.penalties[seat])
            hands.append({"row": priced, "label": label})
    rules = [points_rule(state.rules)]
    if state.went_out is None:
        rules.append("empty-stock")
        ending = words.plain("game.reason.round_over.stock")
    else:
        ending = words.plain(f"table.end.out.{person(state.went_out)}", name=name_of(state.went_out, words))
    if len(game.winners) > 1:
        rules.append("shared-win")
    blocks: list[Block]
    if game.over:
        heading, blocks = _result(game, words), [{"say": [ending]}]
    else:
        heading = words.plain("table.end.round", n=state.number)
        coming = words.contract(state.rules.contract(state.number + 1))
        blocks = [{"say": [ending]}, words.note("table.end.coming", wanted=coming)]
    return {"heading": heading, "blocks": blocks, "hands": hands + cite(*rules), "final": game.over}


def _result(game: Game, words: Words) -> str:
    winners = game.winners
    names = words.join([name_of(seat, words) for seat in winners])
    case = person(winners[0]) if len(winners) == 1 else "shared_you" if LEARNER in winners else "shared"
    return words.plain(f"table.end.winner.{case}", names=names)
