"""What the table asks about a shared deal. It is played like any game, through `table`."""

import re
from datetime import date
from typing import TypedDict

from loba.api.calls import takes
from loba.explain.blocks import Text
from loba.explain.words import Words
from loba.formats.deal_link import SharedDeal, identity, read_deal
from loba.formats.fields import Fields
from loba.practice.narration import animal_of, name_of
from loba.practice.shared import daily_deal, strong_points
from loba.rules.errors import CannotJudge, Json, excerpt

# Any earlier year is one of the Persian calendar.
_FIRST_YEAR = 2000


class DealSource(TypedDict, total=False):
    """One of the two, as the address has it."""

    deal: str
    daily: str


class Rival(TypedDict):
    name: str
    portrait: str


class DealAbout(TypedDict):
    """It shows no card."""

    id: str
    day: str | None
    friend: int | None  # the sender's points
    strong: int  # the strong bot's, from the same seat
    rules: str
    options: Json
    round: int
    contract: Text
    opponents: list[Rival]


@takes(DealSource)
def shared_deal(fields: Fields, words: Words) -> DealAbout:
    shared = named_deal(fields)
    dealt = shared.dealt
    return {
        "id": str(identity(shared)),
        "day": None if "deal" in fields else _day(fields).isoformat(),
        "friend": shared.points,
        "strong": strong_points(shared),
        "rules": dealt.variant.name,
        "options": dealt.variant.options,
        "round": dealt.number,
        "contract": words.contract(dealt.contract),
        "opponents": [
            {"name": name_of(seat, 0, words), "portrait": str(animal_of(seat, 0))}
            for seat in range(1, dealt.players)
        ],
    }


def named_deal(fields: Fields) -> SharedDeal:
    return read_deal(fields.get("deal", str)) if "deal" in fields else daily_deal(_day(fields))


def _day(fields: Fields) -> date:
    """In any script's digits, and whatever a messenger has put around it."""
    text = fields.get("daily", str)
    found = re.match(r"\W*(\d{4})-(\d\d)-(\d\d)(?!\d)", text)
    try:
        if found and int(found[1]) >= _FIRST_YEAR:
            return date(*map(int, found.groups()))
    except ValueError:
        pass
    raise CannotJudge("bad_date", got=excerpt(text))
