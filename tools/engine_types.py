"""Writes the types of the worker's calls as TypeScript, so `tsc` fails where page and engine disagree.

`python -m tools.engine_types` reads a call's request from its `@takes`, and its answer from its annotation.
"""

import json
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from loba.api.calls import REQUESTS, Refusal
from loba.api.worker import CALLS
from loba.explain.blocks import Block, Text

OUTPUT = Path(__file__).with_name("engine-types.d.ts")
_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    None: "null",
    NoneType: "null",
    object: "unknown",
    Any: "unknown",
}


class Declarations:
    """Spells Python's types in TypeScript, and declares each TypedDict that it meets under its own name."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self._named: dict[str, object] = {}

    def spell(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if is_typeddict(kind):
            return self._declare(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self.spell, parts))
        if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
            return f"({self.spell(parts[0])})[]"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, parts))}]"
        if origin in (dict, Mapping):
            return f"Record<string, {self.spell(parts[1])}>"
        if kind not in _PLAIN:
            raise TypeError(f"JSON cannot hold {kind}")
        return _PLAIN[kind]

    def _declare(self, kind: Any) -> str:
        name: str = kind.__name__
        if name not in self._named:
            self._named[name] = kind
            fields = []
            for field, hint in get_type_hints(kind, include_extras=True).items():
                marked = get_origin(hint) is NotRequired
                mark = "?" if marked or field in kind.__optional_keys__ else ""
                fields.append(f"  {json.dumps(field)}{mark}: {self.spell(get_type_hints(kind)[field])};\n")
            self.lines.append(f"export type {name} = {{\n{''.join(fields)}}};")
        if self._named[name] is not kind:
            raise TypeError(f"Two types are called {name}")
        return name


def typescript() -> str:
    known = Declarations()
    calls = []
    for call, place in CALLS.items():
        module, name = place.split(":")
        function = getattr(import_module(module), name)
        request, answer = known.spell(REQUESTS[function]), known.spell(get_type_hints(function)["return"])
        calls.append(f"  {call}: {{ request: {request}; answer: {answer} }};\n")
    known.spell(Refusal)
    aliases = [
        f"export type {name} = {known.spell(kind)};" for name, kind in (("Block", Block), ("Text", Text))
    ]
    return "\n".join([*known.lines, *aliases, f"export type Calls = {{\n{''.join(calls)}}};\n"])


if __name__ == "__main__":
    OUTPUT.write_text(typescript(), encoding="utf-8")
