"""One round at one moment, and how it is dealt."""

from collections.abc import Iterable
from random import Random
from typing import Literal, NamedTuple

from loba.game.moves import STOCK, Event
from loba.rules.cards import PACK, Card, Cards
from loba.rules.checks import require_in_range
from loba.rules.meld import Meld
from loba.rules.meld_types import FEWEST_PLAYERS, Contract
from loba.rules.score import hand_points
from loba.rules.seating import UPCARDS, starter
from loba.rules.variant import Variant

SEED_BITS = 48  # few enough for a JavaScript number to carry
_PRIME = 2**48 - 59

# Before the draw; after it; after laying down in this very turn; after the round.
Phase = Literal["draw", "drawn", "laid", "over"]
PHASES: tuple[Phase, ...] = ("draw", "drawn", "laid", "over")


class Round(NamedTuple):
    """Seats count from 0 in playing order. The top card of a pile is its last."""

    variant: Variant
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
        return self.variant.contract(self.number)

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
        """What each hand costs as it stands. An empty one earns the bonus, if there is any."""
        return tuple(
            hand_points(hand, self.variant) if hand else -self.variant.out_bonus for hand in self.hands
        )

    def all_cards(self) -> list[Card]:
        piles = (*self.hands, self.stock, self.discards, *(meld.cards for meld in self.table))
        return [card for pile in piles for card in pile]


def shuffled(cards: Iterable[Card], seed: int) -> tuple[Cards, int]:
    """The cards in a new order, and the seed of the shuffle after this one."""
    chance, pile = Random(seed), list(cards)
    chance.shuffle(pile)
    return tuple(pile), chance.getrandbits(SEED_BITS)


def require_seats(players: int, variant: Variant) -> None:
    require_in_range("players", players, range(FEWEST_PLAYERS, variant.most_players + 1))


def deal(variant: Variant, number: int, players: int, dealer: int, seed: int) -> Round:
    return deal_from(variant, number, players, dealer, *shuffled(PACK, seed))


def deal_from(variant: Variant, number: int, players: int, dealer: int, pack: Cards, seed: int = 0) -> Round:
    """`pack` is the hands by seat, the stock from the bottom up, and the card turned up."""
    require_seats(players, variant)
    size = variant.deal_size(number)
    hands = tuple(pack[seat * size : (seat + 1) * size] for seat in range(players))
    stock, upcards = pack[players * size : -UPCARDS], pack[-UPCARDS:]
    first = starter(dealer, players)
    return Round(variant, number, dealer, hands, stock, upcards, first, (False,) * players, seed)


def fingerprint(number: int) -> int:
    """A number of any size, brought down to that of a seed."""
    return number % _PRIME


def repeatable(dealt: Round) -> Round:
    """The same deal, in a form that plays alike wherever its cards are laid out again.

    Each hand is put in order, since a bot breaks ties by that, and the reshuffles follow from the stock.
    """
    hands = tuple(tuple(sorted(hand)) for hand in dealt.hands)
    return dealt._replace(hands=hands, seed=fingerprint(int.from_bytes(bytes(dealt.stock), "big")))


def open_history(state: Round) -> list[Event]:
    """Every move so far, with the cards from the stock named."""
    hidden = iter(state.hidden_draws)
    return [event._replace(card=next(hidden)) if event.source == STOCK else event for event in state.history]
