"""How far is this hand from the contract? An exact search; docs/engine.md says why it is exact."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from loba.cards import JOKER, NAMES, RANKS, SUITS, Card, Cards, card_of, copies, spell
from loba.errors import Json
from loba.melds import Meld, layouts
from loba.pieces import Tally, cards_in
from loba.rules import MELD_SIZE, REAL, TRIO, Kind, Rules
from loba.search import Choice, Search


class Start(NamedTuple):
    """What a hand has towards one meld of the contract."""

    kind: Kind
    cards: Cards  # an escalera's run low to high, with its joker in a gap if it has one; may be empty
    wants: Cards  # each card that could join them, less those of which the hand holds every copy

    @property
    def lacks(self) -> int:
        return MELD_SIZE[self.kind] - len(self.cards)


class Solution(NamedTuple):
    hand: Cards
    round: int
    missing: int
    melds: tuple[Meld, ...] | None  # a contract from the hand, when none is missing
    outs: Cards
    starts: tuple[Start, ...]  # one best try, in the contract's order; together they lack `missing` cards

    @property
    def spare(self) -> Cards:
        """The cards that `starts` leave over, in the hand's order."""
        left = list(self.hand)
        for start in self.starts:
            for card in start.cards:
                left.remove(card)
        return tuple(left)

    def as_json(self) -> Json:
        return {
            "missing": self.missing,
            "melds": None if self.melds is None else [str(meld) for meld in self.melds],
            "outs": [NAMES[card] for card in self.outs],
            "starts": [
                {"kind": start.kind, "cards": spell(start.cards), "lacks": start.lacks}
                for start in self.starts
            ],
        }


def missing(hand: Sequence[Card], round: int, rules: Rules) -> int:
    """The contract's size less the most cards of the hand that fit one legal contract."""
    contract = rules.contract(round)
    if contract == (REAL,):
        return min(start.lacks for start in real_starts(hand, rules))
    return rules.contract_size(round) - Search(hand, contract).most()


def solve(hand: Sequence[Card], round: int, rules: Rules) -> Solution:
    """The hand must be one that the pack can supply: see `require_possible`."""
    contract = rules.contract(round)
    if contract == (REAL,):
        suits = real_starts(hand, rules)
        starts: tuple[Start, ...] = (min(suits, key=lambda start: start.lacks),)
        outs = tuple(sorted({card for suit in suits if suit.lacks == starts[0].lacks for card in suit.wants}))
    else:
        search = Search(hand, contract)
        most = search.most()
        starts = _starts(search.thriftiest(most), hand)
        outs = _still_in_pack(search.outs(most), hand) if most < rules.contract_size(round) else ()
    lacking = sum(start.lacks for start in starts)
    melds = None if lacking else tuple(_meld(start.kind, start.cards) for start in starts)
    return Solution(tuple(hand), round, lacking, melds, outs, starts)


def every_contract(hand: Sequence[Card], round: int, rules: Rules) -> Iterator[tuple[Meld, ...]]:
    """Each set of trios and escaleras that makes the contract, with as many jokers as it may hold."""
    for choice in Search(hand, rules.contract(round)).choices(rules.contract_size(round)):
        yield tuple(_meld(start.kind, start.cards) for start in _starts(choice, hand))


def real_starts(hand: Sequence[Card], rules: Rules) -> list[Start]:
    """What the hand has towards the escalera real, in each suit."""
    held = set(hand)
    starts = []
    for suit in range(len(SUITS)):
        run = [card_of(rank, suit) for rank in range(1, len(RANKS) + 1)]
        wants = [card for card in run if card not in held]
        if wants and rules.joker_limit(REAL):
            if JOKER in held:
                run[run.index(wants[0])] = JOKER
            else:
                wants.append(JOKER)
        cards = tuple(card for card in run if card in held)
        starts.append(Start(REAL, cards, tuple(wants) if len(cards) < len(run) else ()))
    return starts


def _starts(choice: Choice, hand: Sequence[Card]) -> tuple[Start, ...]:
    starts = [
        Start(
            slot.kind,
            _in_order(slot.kind, cards_in(piece.tally), slot.jokers),
            _still_in_pack(slot.wants(piece), hand),
        )
        for slot, piece in choice
    ]
    return tuple(sorted(starts, key=lambda start: (start.kind != TRIO, start.lacks)))


def _still_in_pack(tally: Tally, hand: Sequence[Card]) -> Cards:
    return tuple(card for card in cards_in(tally) if hand.count(card) < copies(card))


def _in_order(kind: Kind, cards: Cards, jokers: int) -> Cards:
    if kind == TRIO or not cards:
        return cards + (JOKER,) * jokers
    # Pad the piece with jokers to a whole escalera, then keep only the one that fills a gap, or else an end.
    *_, whole = layouts(cards + (JOKER,) * (MELD_SIZE[kind] - len(cards)))
    filled = [place for place, card in enumerate(whole.cards) if card != JOKER]
    free = [place for place, card in enumerate(whole.cards) if card == JOKER]
    free.sort(key=lambda place: max(filled[0] - place, place - filled[-1]))
    return tuple(whole.cards[place] for place in sorted(filled + free[:jokers]))


def _meld(kind: Kind, cards: Cards) -> Meld:
    return Meld(kind, cards) if kind == TRIO else next(m for m in layouts(cards, kind) if m.cards == cards)
