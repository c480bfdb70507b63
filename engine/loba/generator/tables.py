"""Puzzles for a player who is down: which cards can be laid off, and how to go out."""

from collections.abc import Sequence

from loba.cards import (
    ACE,
    HIGH_ACE,
    JOKER,
    LOW_ACE,
    NAMES,
    SUITS,
    Card,
    Cards,
    card_of,
    copies,
    rank_of,
    spell,
)
from loba.errors import Json
from loba.generator import parts
from loba.generator.brief import EASY, HARD, MEDIUM, Brief
from loba.generator.dice import Misfire
from loba.layoffs import placements
from loba.meld_verdicts import lying_meld
from loba.melds import Meld
from loba.quiz.going_out import Board
from loba.quiz.question import is_disputed
from loba.quiz.repair import cards_of
from loba.quiz.table import deciding_verdicts
from loba.rules import ESCALERA, TRIO, Kind, Rules
from loba.shedding import LayOff
from loba.themes import THEMES

# For each level: the round, the players who are down, and the cards in hand.
_TO_JUDGE = {EASY: ((2, 1, 4),), MEDIUM: ((2, 2, 4), (3, 1, 4)), HARD: ((2, 2, 5), (3, 2, 4))}
_TO_SHED = {EASY: ((2, 1, 3), (3, 1, 3)), MEDIUM: ((2, 2, 4), (3, 1, 4)), HARD: ((2, 2, 5),)}

# Where in an escalera of four a joker must lie for each rule to come up.
_ENDS, _MIDDLE = (0, 3), (1, 2)
_JOKER_PLACES = {
    "end-joker": _ENDS,
    "joker-side": _ENDS,
    "joker-stays-put": _ENDS,
    "middle-joker": _MIDDLE,
    "optional-swap": _MIDDLE,
    "joker-swap": _MIDDLE + _MIDDLE + _ENDS,
}


def _laid_down(brief: Brief, kind: Kind) -> Cards:
    dice = brief.dice
    if kind == ESCALERA and brief.rule in _JOKER_PLACES:
        return parts.replaced(parts.plain_run(dice), dice.pick(_JOKER_PLACES[brief.rule]), JOKER)
    if kind == ESCALERA and brief.rule == "joker-as-ace":
        return tuple(JOKER if rank_of(card) == ACE else card for card in parts.ace_run(dice))
    cards = parts.ace_run(dice) if kind == ESCALERA and brief.rule == "ace" else parts.any_meld(dice, kind)
    return parts.with_jokers(dice, cards, int(brief.level > EASY and dice.chance(0.3)))


def _contracts_down(brief: Brief, round: int, players: int) -> list[Meld]:
    return [lying_meld(_laid_down(brief, kind)) for kind in brief.rules.contract(round) * players]


def _free_cards(taken: Sequence[Card]) -> list[Card]:
    return [card for card in range(len(NAMES)) if taken.count(card) < copies(card)]


def _near(meld: Meld) -> list[Card]:
    """The cards that a player might try on a meld, whether or not they fit. The joker needs no thought."""
    if meld.kind == TRIO:
        ranks = (meld.rank, meld.rank, meld.rank - 1, meld.rank + 1)
        return [card_of(rank, suit) for rank in ranks for suit in range(len(SUITS))]
    own_suit = parts.run_from(meld.low - 2, len(meld.cards) + 4, meld.suit)
    ends = [card_of(step, meld.suit) for step in (meld.low - 1, meld.high + 1) if LOW_ACE <= step <= HIGH_ACE]
    return [*own_suit, *map(parts.in_same_colour, ends)]


def cards_to_judge(brief: Brief) -> list[Json]:
    """A coin decides for each place in the hand whether its card fits."""
    dice, rules = brief.dice, brief.rules
    round, players, size = dice.pick(_TO_JUDGE[brief.level])
    table = _contracts_down(brief, round, players)
    free = _free_cards(cards_of(table))
    # By whether they fit: cards near an escalera, and cards that turn on a rule of the theme.
    near: dict[bool, list[Card]] = {True: [], False: []}
    near_runs: dict[bool, list[Card]] = {True: [], False: []}
    telling: dict[bool, list[Card]] = {True: [], False: []}
    for card in sorted({card for meld in table for card in _near(meld) if card in free}):
        verdicts = deciding_verdicts(card, table, rules)
        if any(is_disputed(verdict.rulings) for verdict in verdicts):
            continue
        fits = any(verdict.legal for verdict in verdicts)
        near[fits].append(card)
        if any(verdict.meld.kind != TRIO for verdict in verdicts):
            near_runs[fits].append(card)
        if any(verdict.rule in THEMES[brief.theme] for verdict in verdicts if verdict.rule != "laying-off"):
            telling[fits].append(card)
    if min(map(len, near.values())) < size:
        raise Misfire
    hand: list[Card] = []
    for place in range(size):
        fits = dice.chance()
        pools = [telling, near_runs, near] if place < size - 1 else [near]
        unused = ([card for card in pool[fits] if card not in hand] for pool in pools)
        hand.append(dice.pick(next(filter(None, unused))))
    hand_text = spell(dice.shuffled(hand))
    return [brief.position("layoff", round=round, table=[*map(str, table)], hand=hand_text)]


def way_out(brief: Brief) -> list[Json]:
    """Cards are laid off at random, and then taken back into the hand beside one that fits nowhere."""
    dice, rules = brief.dice, brief.rules
    round, players, size = dice.pick(_TO_SHED[brief.level])
    table = _contracts_down(brief, round, players)
    # The cards that the player no longer holds must be on the table.
    for _ in range(rules.deal_size(round) + 1 - rules.contract_size(round) - size):
        _play(dice.pick(_moves(brief, table)), table)
    grown = list(table)
    hand = [_play(dice.pick(_first_moves(brief, grown)), grown)]
    if brief.level == HARD or dice.chance(0.2 * brief.level):
        hand.append(_play(dice.pick(_moves(brief, grown, JOKER)), grown))
    while len(hand) < size - 1:
        moves = _moves(brief, grown)
        opened = [move for move in moves if brief.level > EASY and not _fits(move.card, table, rules)]
        hand.append(_play(dice.pick(opened or moves), grown))
    free = _free_cards(cards_of(grown))
    spare = [card for meld in grown for card in _near(meld) if card in free]
    hand.append(dice.pick([card for card in spare if not _fits(card, table + grown, rules)]))
    if not _is_of_level(Board(tuple(table), tuple(hand)), brief):
        raise Misfire
    return [brief.position("out", round=round, table=[*map(str, table)], hand=spell(dice.shuffled(hand)))]


def _moves(brief: Brief, table: Sequence[Meld], only: Card | None = None) -> list[LayOff]:
    """The lay-offs of one card, or of any but the joker. Mostly those on escaleras, which are harder."""
    taken, trios_too = cards_of(table), brief.dice.chance(0.25)
    return [
        LayOff(card, index, placement.meld)
        for index, meld in enumerate(table)
        if trios_too or meld.kind != TRIO
        for card in (_near(meld) if only is None else [only])
        if taken.count(card) < copies(card)
        for placement in placements(meld, card, brief.rules)
    ]


def _first_moves(brief: Brief, table: Sequence[Meld]) -> list[LayOff]:
    """Those that move a joker, if that is the rule to practise."""
    moves = _moves(brief, table)
    if brief.rule not in _JOKER_PLACES:
        return moves
    return [move for move in moves if NAMES[move.card] in table[move.meld].stands_for().values()]


def _play(move: LayOff, table: list[Meld]) -> Card:
    table[move.meld] = move.result
    return move.card


def _fits(card: Card, table: Sequence[Meld], rules: Rules) -> bool:
    return any(placements(meld, card, rules) for meld in table)


def _is_of_level(board: Board, brief: Brief) -> bool:
    """Past the easy level, a card must wait for another; in a hard puzzle, a legal first move can lose."""
    if brief.level == EASY:
        return True
    if sum(not _fits(card, board.table, brief.rules) for card in board.hand) < 2:
        return False
    return brief.level == MEDIUM or not all(
        board.after(step).can_go_out(brief.rules) for step in board.next_steps(brief.rules)
    )
