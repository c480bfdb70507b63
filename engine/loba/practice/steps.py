"""A round that has ended, move by move, with every hand open."""

from functools import cache

from loba.explain.blocks import Text, chips
from loba.explain.words import Words
from loba.game import STOCK, Round, view_of
from loba.practice.hindsight import answer_to
from loba.practice.narration import animal_of, name_of, person, told
from loba.practice.race import race
from loba.practice.review import Finding
from loba.practice.scene import sort_hand, table_melds
from loba.practice.session import handiest_order
from loba.practice.shapes import LaidMeld, RoundStep, RoundSteps
from loba.practice.summary import ending
from loba.practice.weighing import is_weighed
from loba.rules.cards import NAMES, Cards, spell


def steps(states: list[Round], viewer: int, findings: list[Finding], words: Words) -> RoundSteps:
    """Step N is the round before move N. It tells the move that led to it, and names its table by index."""
    dealt = states[0]
    mistakes = {finding.move + 1: answer_to(finding, words) for finding in findings}

    @cache
    def spelt(hand: Cards) -> str:
        return spell(sort_hand(hand, handiest_order(dealt)))

    tables: list[list[LaidMeld]] = []
    shown: list[RoundStep] = []
    for index, state in enumerate(states):
        if not index or state.table != states[index - 1].table:
            tables.append(table_melds(view_of(state._replace(history=state.history[-1:]), viewer), words))
        last = state.history[-1] if state.history else None
        shown.append(
            {
                "said": _said(state, viewer, words),
                "seat": last.seat if last else None,
                "drawn": NAMES[state.drawn] if last and last.source and state.drawn is not None else None,
                "hands": [spelt(hand) for hand in state.hands],
                "stock": len(state.stock),
                "discard": NAMES[state.discards[-1]] if state.discards else None,
                "table": len(tables) - 1,
                "own_turn": state.turn == viewer and state.phase == "draw",
                "weighed": is_weighed(state, viewer),
                "mistake": mistakes.get(index),
            }
        )
    return {
        "contract": words.contract(dealt.contract),
        "names": [name_of(seat, viewer, words) for seat in range(dealt.players)],
        "portraits": [animal_of(seat, viewer) for seat in range(dealt.players)],
        "tables": tables,
        "steps": shown,
        "race": race(states, mistakes),
    }


def _said(state: Round, viewer: int, words: Words) -> Text:
    if not state.history:
        return words.text("table.step.dealt")
    last = state.history[-1]
    if last.source == STOCK:
        name, cards = name_of(last.seat, viewer, words), chips(state.hidden_draws[-1:])
        return words.text(f"table.step.drew.{person(last.seat, viewer)}", name=name, cards=cards)
    said = told([last], viewer, words)
    return [*said, " ", *ending(state, viewer, words)] if state.over else said
