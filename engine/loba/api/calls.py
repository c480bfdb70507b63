"""What every call of the browser's worker has in common. The pages' types are made from these."""

from collections.abc import Callable
from typing import Any, NotRequired, TypedDict, TypeVar, get_args

from loba.explain.blocks import Block

_Call = TypeVar("_Call", bound=Callable[..., object])

# The request of each call that has been imported: a TypedDict, or a union of them.
REQUESTS: dict[Callable[..., object], Any] = {}


class Cause(TypedDict):
    """What pages read of an error."""

    code: str
    field: NotRequired[str]
    token: NotRequired[str]
    readings: NotRequired[list[str]]


class Refusal(TypedDict):
    """The answer of any call to bad input."""

    error: Cause
    blocks: list[Block]


def takes(request: object) -> Callable[[_Call], _Call]:
    """Declares a call's fields. A request with any other is refused."""

    def declare(call: _Call) -> _Call:
        REQUESTS[call] = request
        return call

    return declare


def field_names(call: Callable[..., object]) -> set[str]:
    request = REQUESTS[call]
    return {name for kind in get_args(request) or [request] for name in kind.__annotations__}
