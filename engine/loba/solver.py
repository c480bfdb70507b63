"""How far is this hand from the contract? An exact search; docs/engine.md says why it is exact."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from loba.cards import JOKER, NAMES, RANKS, SUITS, Card, Cards, card_of, copies, naturals, spell
from loba.errors import Json
from loba.melds import Meld, layouts
from loba.pieces import GUARDS, ONE, Piece, Tally, cards_in, pieces, tally_of
from loba.rules import MELD_SIZE, REAL, TRIO, Contract, Kind, Rules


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
    return rules.contract_size(round) - _Search(hand, contract).most()


def solve(hand: Sequence[Card], round: int, rules: Rules) -> Solution:
    """The hand must be one that the pack can supply: see `require_possible`."""
    contract = rules.contract(round)
    if contract == (REAL,):
        suits = real_starts(hand, rules)
        starts: tuple[Start, ...] = (min(suits, key=lambda start: start.lacks),)
        outs = tuple(sorted({card for suit in suits if suit.lacks == starts[0].lacks for card in suit.wants}))
    else:
        search = _Search(hand, contract)
        most = search.most()
        starts = search.starts(most)
        outs = search.outs(most) if most < rules.contract_size(round) else ()
    lacking = sum(start.lacks for start in starts)
    melds = None if lacking else tuple(_meld(start.kind, start.cards) for start in starts)
    return Solution(tuple(hand), round, lacking, melds, outs, starts)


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


class _Slot(NamedTuple):
    """One meld of the contract, once it is settled whether a joker goes into it."""

    kind: Kind
    jokers: int
    pieces: list[Piece]  # those that leave room for the joker, largest first


class _Search:
    """Chooses a piece for each meld, so that the hand can supply them all at once."""

    def __init__(self, hand: Sequence[Card], contract: Contract) -> None:
        cards = naturals(hand)
        self.hand = hand
        self.contract = contract
        self.supply = tally_of(cards) | GUARDS
        self.pieces = {kind: pieces(kind, cards) for kind in set(contract)}
        # A joker pushes out one card at most, so some best contract uses as many as it may.
        self.jokers = min(len(hand) - len(cards), len(contract))
        self.plans = list(self._plans(self.jokers))

    def _plans(self, jokers: int) -> Iterator[list[_Slot]]:
        """Each way to share out the jokers. Melds of one kind are alike."""
        for takers in dict.fromkeys(combinations(self.contract, jokers)):
            waiting = list(takers)
            slots = []
            for kind in self.contract:
                if kind in waiting:
                    waiting.remove(kind)
                    room = MELD_SIZE[kind] - 1
                    slots.append(_Slot(kind, 1, [piece for piece in self.pieces[kind] if piece.size <= room]))
                else:
                    slots.append(_Slot(kind, 0, self.pieces[kind]))
            # Escaleras go first: a card that they need is the harder one to replace.
            yield slots[::-1]

    def most(self) -> int:
        """The most cards of the hand that fit one contract."""
        goal = max(map(_ceiling, self.plans))
        while all(_choose(slots, self.supply, goal) is None for slots in self.plans):
            goal -= 1
        return goal + self.jokers

    def starts(self, most: int) -> tuple[Start, ...]:
        """One way to fit `most` cards, with as few jokers as will do."""
        slots, chosen = next(
            (slots, chosen)
            for jokers in range(self.jokers + 1)
            for slots in self._plans(jokers)
            if (chosen := _choose(slots, self.supply, most - jokers)) is not None
        )
        starts = [
            Start(
                slot.kind,
                _in_order(slot.kind, cards_in(piece.tally), slot.jokers),
                self._still_in_pack(_wants(slot, piece)),
            )
            for slot, piece in zip(slots, chosen, strict=True)
        ]
        return tuple(sorted(starts, key=lambda start: (self.contract.index(start.kind), start.lacks)))

    def outs(self, most: int) -> Cards:
        """A card helps just when some best choice has a piece that it could join."""
        goal = most - self.jokers
        found: Tally = 0
        for slots in self.plans:
            for index, slot in enumerate(slots):
                if index and slot == slots[index - 1]:
                    continue
                others = slots[:index] + slots[index + 1 :]
                smallest = goal - _ceiling(others)
                for piece in slot.pieces:
                    if piece.size < smallest:
                        break
                    news = _wants(slot, piece) & ~found
                    if news and _choose(others, self.supply - piece.tally, goal - piece.size) is not None:
                        found |= news
        return self._still_in_pack(found)

    def _still_in_pack(self, tally: Tally) -> Cards:
        return tuple(card for card in cards_in(tally) if self.hand.count(card) < copies(card))


def _ceiling(slots: Sequence[_Slot]) -> int:
    """The natural cards that would fit if no two melds wanted the same one."""
    return sum([slot.pieces[0].size for slot in slots])


def _choose(slots: Sequence[_Slot], supply: Tally, goal: int) -> list[Piece] | None:
    """A piece for each slot, with `goal` cards or more among them, if the supply has such pieces."""
    if not slots:
        return []
    later = slots[1:]
    smallest = goal - _ceiling(later)
    for piece in slots[0].pieces:
        if piece.size < smallest:
            break
        left = supply - piece.tally
        if left & GUARDS == GUARDS and (rest := _choose(later, left, goal - piece.size)) is not None:
            return [piece, *rest]
    return None


def _wants(slot: _Slot, piece: Piece) -> Tally:
    if piece.size + slot.jokers == MELD_SIZE[slot.kind]:
        return 0
    return piece.wants if slot.jokers else piece.wants | ONE[JOKER]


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
