"""A puzzle's position as the query of a link, and back. Links are public, so names keep their meaning."""

from loba.formats.fields import Fields
from loba.quiz import KINDS, PUZZLE_KINDS, Question, read_question
from loba.rules.errors import Json
from loba.rules.options import OPTIONS

_LISTS = ("melds", "table", "among", "choices")
_NOT_TEXT = ("round", "why", "choices")
_LONGEST_NUMBER = 9


def link_of(question: Question) -> dict[str, str]:
    """`puzzle` is the kind. Options stand beside the other fields, and a list has commas."""
    position = dict(question.position)
    flat = {"puzzle": position.pop("kind"), **position.pop("options", {}), **position}
    return {name: _write(value) for name, value in flat.items()}


def read_link(link: Fields) -> Question:
    """Names that the kind does not have are passed over, since messengers add their own to a link."""
    kind = link.one_of("puzzle", PUZZLE_KINDS)
    own = [name for name in KINDS[kind].fields if name != "options"]
    position: Json = {name: _read(name, link.get(name, str)) for name in own if name in link}
    if options := {name: _read_option(name, link.get(name, str)) for name in OPTIONS if name in link}:
        position["options"] = options
    return read_question({"kind": kind, **position})


def _read_value(text: str) -> str | int | bool:
    if text.isdecimal() and len(text) <= _LONGEST_NUMBER:
        return int(text)
    return {"true": True, "false": False}.get(text, text)


def _read_option(name: str, text: str) -> object:
    return text.split(",") if OPTIONS[name].values is list else _read_value(text)


def _read(name: str, text: str) -> object:
    read = _read_value if name in _NOT_TEXT else str
    return [read(item) for item in text.split(",")] if name in _LISTS else read(text)


def _write(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(_write, value))
    return str(value).lower() if isinstance(value, bool) else str(value)
