"""Deals that several people play: a friend's challenge, and the deal of a day."""

from datetime import date

from loba.bots.matches import play_round
from loba.formats.deal_link import SharedDeal, identity, write_deal
from loba.game import Game, deal
from loba.game.replay import as_dealt
from loba.game.round import repeatable
from loba.practice.session import Session
from loba.rules.rule_sets import LOBA
from loba.rules.seating import STARTS

_DAILY_OPPONENTS = ("easy", "strong")


def challenge(session: Session) -> str:
    """For a round that has ended, and whose moves lead back to its deal."""
    return write_deal(as_dealt(session.round), session.opponents, session.round.penalties[session.seat])


def daily_deal(day: date) -> SharedDeal:
    """Plain Loba, whose rounds take turns by the day. The learner starts, and so is sure of a turn."""
    count, players = day.toordinal(), len(_DAILY_OPPONENTS) + 1
    dealt = deal(LOBA, count % LOBA.last_round + 1, players, -STARTS % players, count)
    return SharedDeal(repeatable(dealt), _DAILY_OPPONENTS)


def game_of(shared: SharedDeal) -> Game:
    """That one round. Progress knows a round by the game's seed, and so counts the first play alone."""
    return Game(shared.dealt, shared.dealt.number, (), identity(shared))


def strong_points(shared: SharedDeal) -> int:
    """What the strong bot scores from the learner's seat."""
    return play_round(shared.dealt, ("strong", *shared.opponents)).penalties[0]
