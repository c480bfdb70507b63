"""Checks of one value from outside. Each gives it back, or raises a `bad_request` that names the field."""

import re
from collections.abc import Collection, Sized
from typing import TypeVar

from loba.rules.errors import CannotJudge, excerpt

_T = TypeVar("_T")
_S = TypeVar("_S", bound=str)
_C = TypeVar("_C", bound=Sized)


def require_type(field: str, value: object, expected: type[_T]) -> _T:
    if not isinstance(value, expected) or (isinstance(value, bool) and expected is not bool):
        facts = {"meant": meant} if (meant := _meant(value, expected)) else {}
        raise CannotJudge(
            "bad_request", problem="wrong_type", field=field, expected=expected.__name__, **facts
        )
    return value


def _meant(value: object, expected: type) -> str | None:
    """How to write a number or a switch that came in quotes, or with a decimal point."""
    text = str(value).strip().lower() if isinstance(value, str | float) else ""
    if expected is int and re.fullmatch(r"-?\d{1,9}(\.0+)?", text):
        return str(int(float(text)))
    return text if expected is bool and text in ("true", "false") else None


def require_one_of(field: str, value: object, allowed: Collection[_S]) -> _S:
    for choice in allowed:
        if choice == value:
            return choice
    raise CannotJudge(
        "bad_request", problem="not_one_of", field=field, got=excerpt(value), allowed=[*allowed]
    )


def require_in_range(field: str, value: object, allowed: range) -> int:
    number = require_type(field, value, int)
    if number not in allowed:
        least, most = allowed.start, allowed.stop - 1
        raise CannotJudge("bad_request", problem="out_of_range", field=field, least=least, most=most)
    return number


def require_count(field: str, items: _C, least: int, most: int) -> _C:
    if not least <= len(items) <= most:
        raise CannotJudge(
            "bad_request", problem="count", field=field, have=len(items), least=least, most=most
        )
    return items
