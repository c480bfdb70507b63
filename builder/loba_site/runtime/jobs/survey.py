"""Use the engine as the worker does, in a Python that has done nothing else, and note what it loads."""

import contextlib
import importlib
import json
import sys
import traceback
from pathlib import Path
from types import ModuleType

# What the interpreter and the library load by themselves, and only for rare input.
LOADED_LATE = (
    "_ast_unparse",
    "_pylong",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.raw_unicode_escape",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "heapq",
)

REQUESTS: tuple[object, ...] = (
    {"ask": "parse", "cards": "آس پیک، ۱۰ دل, queen of clubs 🂡"},
    {"ask": "meld", "cards": "JK 4D 5D 6D"},
    {"ask": "meld", "cards": "KS AS 2S 3S", "stage": "table", "rules": "chile"},
    {"ask": "contract", "round": 1, "melds": ["7H 7S JK", "2C 2C 3D"]},
    {"ask": "layoff", "meld": "4D 5D 6D JK", "card": "7D"},
    {"ask": "score", "hand": "AS JK 9D", "options": {"joker_points": 25}},
    {"ask": "solve", "round": 2, "hand": "7H 7S JK 4D 5D 6D 7D"},
    {"ask": "shed", "hand": "7C 8D KS", "table": ["7H 7S JK", "4D 5D 6D 7D"]},
    {"ask": "parse", "cards": "nonsense \ud800"},
    {"ask": "score", "hand": "AS " * 200},
    {"ask": "contract", "round": 99, "melds": []},
    {"ask": "meld", "cards": 7, "options": {"unknown": True}},
    [],
)
MALFORMED = ("", "{", "[" * 200, "9" * 5000, '{"call": "unknown"}')


def main(given: Path, made: Path) -> None:
    sys.path.append(str(given / "engine.zip"))
    start = importlib.import_module("loba_start")
    start.import_everything()
    _send_requests(start.start())
    for name in (*LOADED_LATE, *json.loads((given / "imports.json").read_bytes())):
        with contextlib.suppress(ModuleNotFoundError):  # `from json import loads` names no module json.loads.
            importlib.import_module(name)
    if blanked := [name for name in sys.modules if name.startswith("_codecs_")]:
        raise ImportError(
            f"The engine loads {blanked[0]}, whose tables the site leaves out: see jobs/wasm.py"
        )
    (made / "modules.json").write_text(json.dumps(_loaded_from_library()), encoding="utf-8")


def _send_requests(entry: ModuleType) -> None:
    judge, handle = importlib.import_module("loba").judge, entry.handle
    for request in REQUESTS:
        judge(request)
        handle(json.dumps({"call": "judge", "lang": "en", "request": request}))
    for text in MALFORMED:
        handle(text)
    try:
        handle.misspelt()
    except AttributeError:  # Reporting a bug in the engine must not fail in its turn.
        traceback.format_exc()


def _loaded_from_library() -> list[str]:
    origins = (getattr(getattr(module, "__spec__", None), "origin", None) for module in sys.modules.values())
    places = (origin.partition(".zip/") for origin in origins if origin)
    return sorted({member for archive, _, member in places if member and archive.startswith("/lib/")})
