"""One round at one moment, and how it is dealt."""

from collections.abc import Iterable
from random import Random
from typing import Literal, NamedTuple

from loba.cards import PACK, Card, Cards
from loba.errors import CannotJudge
from loba.game.moves import Event
from loba.melds import Meld
from loba.rules import FEWEST_PLAYERS, Contract, Rules
from loba.scoring import hand_points

MOST_RESHUFFLES = 3
SEED_BITS = 48  # few enough for a JavaScript number to carry

# Before the draw; after it; after laying down in this very turn; after the round.
Phase = Literal["draw", "drawn", "laid", "over"]
PHASES: tuple[Phase, ...] = ("draw", "drawn", "laid", "over")


class Round(NamedTuple):
    """Seats count from 0 in playing order. The top card of a pile is its last."""

    rules: Rules
    number: int
    dealer: int
    hands: tuple[Cards, ...]
    stock: Cards
    discards: Cards
    turn: int
    down: tuple[bool, ...]
    seed: int  # of the next reshuffle
    phase: Phase = "draw"
    drawn: Card | None = None  # in this turn
    table: tuple[Meld, ...] = ()
    owners: tuple[int, ...] = ()  # who laid each meld down
    reshuffles: int = 0
    history: tuple[Event, ...] = ()
    hidden_draws: Cards = ()  # the cards drawn from the stock, which `history` leaves out

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def contract(self) -> Contract:
        return self.rules.contract(self.number)

    @property
    def hand(self) -> Cards:
        """The hand of the player whose turn it is."""
        return self.hands[self.turn]

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def went_out(self) -> int | None:
        """The seat that ended the round. Nobody did if the stock ran out once too often."""
        return self.hands.index(()) if () in self.hands else None

    @property
    def penalties(self) -> tuple[int, ...]:
        """What each hand costs as it stands."""
        return tuple(hand_points(hand, self.rules) for hand in self.hands)

    def all_cards(self) -> list[Card]:
        piles = (*self.hands, self.stock, self.discards, *(meld.cards for meld in self.table))
        return [card for pile in piles for card in pile]


def shuffled(cards: Iterable[Card], seed: int) -> tuple[Cards, int]:
    """The cards in a new order, and the seed of the shuffle after this one."""
    chance, pile = Random(seed), list(cards)
    chance.shuffle(pile)
    return tuple(pile), chance.getrandbits(SEED_BITS)


def require_seats(players: int, rules: Rules) -> None:
    if not FEWEST_PLAYERS <= players <= rules.most_players:
        raise CannotJudge(
            "bad_request",
            problem="out_of_range",
            field="players",
            least=FEWEST_PLAYERS,
            most=rules.most_players,
        )


def deal(rules: Rules, number: int, players: int, dealer: int, seed: int) -> Round:
    require_seats(players, rules)
    size = rules.deal_size(number)
    pack, seed = shuffled(PACK, seed)
    hands = tuple(pack[seat * size : (seat + 1) * size] for seat in range(players))
    *stock, upcard = pack[players * size :]
    first = (dealer + 1) % players
    return Round(rules, number, dealer, hands, tuple(stock), (upcard,), first, (False,) * players, seed)
