"""A game: its rounds in order, and the running score."""

from random import Random
from typing import NamedTuple

from loba.game.round import SEED_BITS, Round, deal, require_seats
from loba.rules.score import winners
from loba.rules.seating import next_dealer
from loba.rules.variant import Variant


class Game(NamedTuple):
    round: Round  # the one in play, or the one just ended
    last_round: int
    earlier: tuple[tuple[int, ...], ...]  # the penalties of each round before it
    seed: int  # of the next deal, which so does not depend on how this round is played

    @property
    def scores(self) -> tuple[tuple[int, ...], ...]:
        """The penalties of each round that has ended."""
        return (*self.earlier, self.round.penalties) if self.round.over else self.earlier

    @property
    def first_round(self) -> int:
        return self.round.number - len(self.earlier)

    @property
    def totals(self) -> tuple[int, ...]:
        scores = self.scores
        return tuple(sum(penalties[seat] for penalties in scores) for seat in range(self.round.players))

    @property
    def over(self) -> bool:
        return self.round.over and self.round.number == self.last_round

    @property
    def winners(self) -> list[int]:
        """Nobody, until the game is over."""
        return winners(self.totals) if self.over else []


def new_game(variant: Variant, players: int, seed: int, only_round: int | None = None) -> Game:
    """A whole game, or one round alone. The seed picks the first dealer and every shuffle."""
    require_seats(players, variant)
    chance = Random(seed)
    first, last = (1, variant.last_round) if only_round is None else (only_round, only_round)
    state = deal(variant, first, players, chance.randrange(players), chance.getrandbits(SEED_BITS))
    return Game(state, last, (), chance.getrandbits(SEED_BITS))


def next_round(game: Game) -> Game:
    """Score the round that has ended, pass the deal on, and deal."""
    ended = game.round
    if game.over or not ended.over:
        raise ValueError("no round is waiting to be dealt")
    chance = Random(game.seed)
    dealer = next_dealer(ended.dealer, ended.players)
    state = deal(ended.variant, ended.number + 1, ended.players, dealer, chance.getrandbits(SEED_BITS))
    return Game(state, game.last_round, game.scores, chance.getrandbits(SEED_BITS))
