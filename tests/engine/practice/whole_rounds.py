"""Deals a round as the page does, and plays the learner's seat to its end."""

from loba.api.table import table
from loba.bots import advise
from loba.formats.fields import Fields
from loba.game import STOCK, Discard, Draw, judge_move
from loba.practice.save import open_save, write_save
from tests.engine.practice.seat import ENGLISH


def ask(call, **fields):
    return call(Fields(fields), ENGLISH)


def new(**fields):
    return open_save(ask(table, action="new", **fields)["save"])


def strongly(view):
    return advise(view).move


def idly(view):
    return Draw(STOCK) if view.phase == "draw" else Discard(view.drawn)


def played(session, player):
    while not session.round.over:
        if session.bot_to_play:
            session = session.after_bot()
        else:
            session = session.after(judge_move(session.round, player(session.view)))
    return session


def scene_of(session):
    return ask(table, action="open", save=write_save(session))["scene"]
