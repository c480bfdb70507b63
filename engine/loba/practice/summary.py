"""The score so far, and how a round ended."""

from loba.explain.blocks import Block, Text
from loba.explain.explanation import Explanation
from loba.explain.score import priced_row
from loba.explain.words import Words
from loba.game import Game, Round
from loba.practice.narration import name_of, person
from loba.practice.shapes import CountedHand, RoundSummary, TableScores
from loba.rules import rulebook
from loba.rules.score import card_points


def score_sheet(game: Game, viewer: int, words: Words) -> TableScores:
    return {
        "names": [name_of(seat, viewer, words) for seat in range(game.round.players)],
        "rounds": [
            {"round": number, "points": list(points)}
            for number, points in enumerate(game.scores, game.first_round)
        ],
        "totals": list(game.totals),
        "winners": game.winners,
    }


def round_summary(game: Game, viewer: int, words: Words) -> RoundSummary:
    state = game.round
    hands: list[CountedHand] = []
    for seat, hand in enumerate(state.hands):
        dearest_first = sorted(hand, key=lambda card: (-card_points(card, state.variant), card))
        priced = priced_row(dearest_first, state.variant, words)["row"]
        hands.append({"faces": priced, "points": state.penalties[seat]})
    rules = [state.variant.points.rule]
    if state.went_out is None:
        rules.append(rulebook.EMPTY_STOCK)
    if len(game.winners) > 1:
        rules.append(rulebook.SHARED_WIN)
    blocks: list[Block] = [{"say": ending(state, viewer, words)}]
    if state.went_out is not None and (bonus := state.variant.out_bonus):
        name = name_of(state.went_out, viewer, words)
        earned = words.text(f"table.end.bonus.{person(state.went_out, viewer)}", name=name, n=bonus)
        blocks = [{"say": [*ending(state, viewer, words), " ", *earned]}]
        rules.append(rulebook.OUT_BONUS)
    if game.over:
        heading = _result(game, viewer, words)
    else:
        heading = words.plain("table.end.round", n=state.number)
        coming = words.contract(state.variant.contract(state.number + 1))
        blocks.append(words.note("table.end.coming", wanted=coming))
    return {
        "heading": heading,
        "blocks": blocks,
        "hands": hands,
        "rules": Explanation(rules=rules).blocks(),
        "final": game.over,
    }


def ending(state: Round, viewer: int, words: Words) -> Text:
    if state.went_out is None:
        return words.text("game.reason.round_over.stock")
    return words.text(
        f"table.end.out.{person(state.went_out, viewer)}", name=name_of(state.went_out, viewer, words)
    )


def _result(game: Game, viewer: int, words: Words) -> str:
    winners = game.winners
    names = words.join([name_of(seat, viewer, words) for seat in winners])
    case = (
        person(winners[0], viewer) if len(winners) == 1 else "shared_you" if viewer in winners else "shared"
    )
    return words.plain(f"table.end.winner.{case}", names=names)
