"""A learner's game against bots."""

from typing import Literal, NamedTuple

from loba.bots import BOTS
from loba.game import STOCK, Draw, Game, MoveVerdict, Round, View, next_round, play, view_of
from loba.game.round import repeatable
from loba.practice.saved_round import write_round
from loba.rules.meld_types import TRIO

# The last groups the best start on each meld of the contract.
Order = Literal["suit", "rank", "melds"]
ORDERS: tuple[Order, ...] = ("suit", "rank", "melds")


class Session(NamedTuple):
    game: Game
    opponents: tuple[str, ...]  # the bots in seats 1 and up
    order: Order = "suit"  # how the learner sorts the hand
    undo: tuple[Round, ...] = ()  # the round before each of the learner's moves that can be taken back
    tips: bool = False
    # The rounds before this one, as saved. Each stays unread until it is looked at, so it slows no move.
    earlier: tuple[object, ...] = ()
    advised: tuple[int, ...] = ()  # the moves of this round before which help was shown, by index

    @property
    def seat(self) -> int:
        """The learner's. All that draws a view is given the seat, and assumes none."""
        return 0

    @property
    def round(self) -> Round:
        return self.game.round

    @property
    def view(self) -> View:
        return view_of(self.round, self.seat)

    @property
    def bot_to_play(self) -> bool:
        return not self.round.over and self.round.turn != self.seat

    def after(self, verdict: MoveVerdict) -> "Session":
        """After a legal move by the learner. One that shows a hidden card, or ends the turn, is final."""
        state = verdict.after
        final = verdict.move == Draw(STOCK) or state.over or state.turn != self.seat
        moved = self._at(state, () if final else (*self.undo, self.round))
        if state.turn == self.seat and not state.over:
            return moved
        # Help outlasts an undo, since it has been seen, but not the turn.
        return moved._replace(advised=tuple(move for move in self.advised if move < len(state.history)))

    def helped(self) -> "Session":
        """With a note that help was shown for the learner's next move, if that is due."""
        if self.round.over or self.bot_to_play:
            return self
        return self._replace(advised=tuple(sorted({*self.advised, len(self.round.history)})))

    def taken_back(self) -> "Session":
        return self._at(self.undo[-1], self.undo[:-1]) if self.undo else self

    def after_bot(self) -> "Session":
        """After one bot's whole turn, if it is a bot's turn."""
        if not self.bot_to_play:
            return self
        state, seat = self.round, self.round.turn
        bot = BOTS[self.opponents[seat - 1]]
        while state.turn == seat and not state.over:
            state = play(state, bot(view_of(state)))
        return self._at(state, ())

    def dealt_again(self) -> "Session":
        """With the next round dealt, if one is due."""
        if self.game.over or not self.round.over:
            return self
        game = _shareable(next_round(self.game))
        order = "melds" if self.order == "melds" else handiest_order(game.round)
        earlier = (*self.earlier, write_round(self.round, self.advised))
        return self._replace(game=game, order=order, earlier=earlier, advised=())

    def sorted_anew(self) -> "Session":
        """In the next order. A hand that is down has no melds to start."""
        orders = [order for order in ORDERS if order != "melds" or not self.round.down[self.seat]]
        return self._replace(order=orders[(orders.index(self.shown_order) + 1) % len(orders)])

    @property
    def shown_order(self) -> Order:
        is_spent = self.order == "melds" and self.round.down[self.seat]
        return handiest_order(self.round) if is_spent else self.order

    def _at(self, state: Round, undo: tuple[Round, ...]) -> "Session":
        return self._replace(game=self.game._replace(round=state), undo=undo)


def begin(game: Game, opponents: tuple[str, ...], tips: bool) -> Session:
    """For a game that has just been dealt."""
    return Session(_shareable(game), opponents, handiest_order(game.round), tips=tips)


def _shareable(game: Game) -> Game:
    """Any round may become a challenge, whose link holds the cards and nothing of how they were shuffled."""
    return game._replace(round=repeatable(game.round))


def handiest_order(state: Round) -> Order:
    """How a hand is sorted when it is dealt."""
    mixes_suits = (kind == TRIO or (kind.is_long and len(kind.suits[0]) > 1) for kind in state.contract)
    return "rank" if all(mixes_suits) else "suit"
