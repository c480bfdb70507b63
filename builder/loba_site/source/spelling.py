"""Checks the spelling of content/. A language brings its own patterns in text/<language>/spelling.yaml."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from loba_site.source.fields import Reader
from loba_site.source.files import OWNERS_FILE, read_text, visible
from loba_site.source.problems import Place, Problems
from loba_site.source.records import read_yaml
from loba_site.source.yaml_lines import tidy

PATTERNS = "spelling.yaml"
Position = tuple[int, int]  # line and column, both from 0


class Check(NamedTuple):
    find: re.Pattern[str]
    exceptions: re.Pattern[str] | None
    cause: str


class Speller(NamedTuple):
    checks: list[Check]
    allowed: tuple[str, ...]

    def faults(self, text: str) -> Iterator[tuple[Position, str]]:
        for check in self.checks:
            for match in check.find.finditer(text):
                start, end = _whole_words(text, *match.span())
                words = text[start:end]
                if not (check.exceptions and check.exceptions.fullmatch(words)) and not self._waives(match):
                    column = start - text.rfind("\n", 0, start) - 1
                    yield (text.count("\n", 0, start), column), f"“{words}” {check.cause}"

    def _waives(self, match: re.Match[str]) -> bool:
        """Whether an allowed phrase overlaps the match."""
        return any(
            phrase in match.string[max(0, match.start() - len(phrase) + 1) : match.end() + len(phrase) - 1]
            for phrase in self.allowed
        )


def read_speller(file: Path, problems: Problems) -> Speller:
    record = read_yaml(file, problems, typed=False)
    if record is None:
        return Speller([], ())
    fields = Reader(record, problems)
    fields.allow_only("allow", "checks")
    listed = fields.part("checks")
    checks = []
    for _, check in listed.by_id() if listed else ():
        check.allow_only("find", "except", "say")
        exceptions = _pattern(check, "except") if "except" in check else None
        if find := _pattern(check, "find"):
            checks.append(Check(find, exceptions, check.text("say")))
    return Speller(checks, fields.texts("allow") if "allow" in fields else ())


def _pattern(fields: Reader, key: str) -> re.Pattern[str] | None:
    text = fields.text(key)
    try:
        return re.compile(text) if text else None
    except re.error as error:
        fields.complain(key, f"is not a regular expression: {error}")
        return None


def check_spelling(
    content: Path,
    languages: Collection[str],
    problems: Problems,
    skip: Callable[[Path], bool] = lambda file: False,
) -> None:
    """Each language's patterns run over all the text that is not marked as another language's."""
    files = [*visible(content, "**/*.md"), *visible(content, "**/*.yaml")]
    files = [file for file in files if not skip(file) and file != content / OWNERS_FILE]
    for code in languages:
        patterns = content / "text" / code / PATTERNS
        if not patterns.is_file() or skip(patterns):
            continue
        speller, others = read_speller(patterns, problems), set(languages) - {code}
        waiver = f"(if it is right, add it under “allow” in {Place(patterns).name})"
        for file in files:
            if file == patterns or others & {*file.relative_to(content).parent.parts, file.stem}:
                continue
            text = read_text(file, problems) or ""
            faults = list(speller.faults(text))
            if faults and file.suffix == ".yaml":
                text = tidy(text, Place(file), Problems()) or text  # the file's own loader reports any slip
                faults = list(speller.faults(text))
            foreign = _spans_under(others, text) if faults and file.suffix == ".yaml" else []
            for position, cause in faults:
                if not any(start <= position < end for start, end in foreign):
                    problems.add(Place(file, position[0] + 1), f"{cause} {waiver}")


def _whole_words(text: str, start: int, end: int) -> tuple[int, int]:
    def in_word(character: str) -> bool:
        return character.isalnum() or unicodedata.category(character) in ("Mn", "Cf")

    while start and in_word(text[start - 1]):
        start -= 1
    while end < len(text) and in_word(text[end]):
        end += 1
    return start, end


def _spans_under(keys: Collection[str], text: str) -> list[tuple[Position, Position]]:
    """Where the values of these keys lie in a YAML text, at any depth."""

    def spans(node: yaml.Node | None) -> Iterator[tuple[Position, Position]]:
        if isinstance(node, yaml.SequenceNode):
            for item in node.value:
                yield from spans(item)
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if str(key.value) in keys:
                    start, end = value.start_mark, value.end_mark
                    yield (start.line, start.column), (end.line, end.column)
                else:
                    yield from spans(value)

    try:
        return list(spans(yaml.compose(text, Loader=yaml.BaseLoader)))
    except (yaml.YAMLError, RecursionError):
        return []  # the file's own loader reports this
