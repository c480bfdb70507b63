"""Takes values of the right shape from an author's YAML. A wrong one adds a problem and counts as absent."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from loba_site.problems import Problems
from loba_site.sources import Record

_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
ID_SHAPE = "small Latin letters and digits, with hyphens between words"
_MOST_LISTED = 12


def is_id(name: str) -> bool:
    return bool(_ID.fullmatch(name))


def unknown(what: str, name: str, known: Collection[str]) -> str:
    """The cause for a name that is not among those known, with the likeliest meant."""
    cause = f"there is no {what} “{name}”"
    if close := get_close_matches(name, list(known), n=1):
        return f"{cause}; did you mean “{close[0]}”?"
    return f"{cause}; choose from {', '.join(known)}" if 0 < len(known) <= _MOST_LISTED else cause


def allow_only(record: Record, keys: Collection[str], problems: Problems) -> None:
    for key in record:
        if key not in keys:
            problems.add(record.at(key), unknown("key", key, keys))


def text_in(record: Record, key: str, problems: Problems) -> str:
    value = record.get(key)
    if isinstance(value, str) and value.strip():
        return value
    problems.add(record.at(key), f"“{key}” needs a text" if key in record else f"“{key}” is missing")
    return ""


def pattern_in(record: Record, key: str, problems: Problems) -> re.Pattern[str] | None:
    text = text_in(record, key, problems)
    try:
        return re.compile(text) if text else None
    except re.error as error:
        problems.add(record.at(key), f"“{key}” is not a regular expression: {error}")
        return None


def texts_in(record: Record, key: str, problems: Problems) -> list[str]:
    """An optional list of texts."""
    value = record.get(key) or []
    if isinstance(value, list) and all(isinstance(item, str) and item for item in value):
        return value
    problems.add(record.at(key), f"“{key}” needs a list of texts, such as [one, two]")
    return []


def records_in(record: Record, key: str, problems: Problems) -> list[Record]:
    """An optional list of mappings."""
    value = record.get(key) or []
    if isinstance(value, list) and all(isinstance(item, Record) for item in value):
        return value
    problems.add(record.at(key), f"“{key}” needs a list whose items have the form “- name: value”")
    return []


def record_in(record: Record, key: str, problems: Problems) -> Record:
    """An optional mapping."""
    value = record.get(key) or Record(record.at(key))
    if isinstance(value, Record):
        return value
    problems.add(record.at(key), f"“{key}” needs indented lines of the form “name: value”")
    return Record(record.at(key))
