"""The written puzzles: one file each in content/puzzles, named for its slug."""

import re
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from loba.explain.blocks import Text, flatten
from loba.explain.words import SLOT
from loba.quiz import PUZZLE_KINDS
from loba.quiz.puzzles.difficulty import levels_of
from loba.quiz.puzzles.levels import EXPERT, LEVELS
from loba.quiz.puzzles.other_rules import Fit, fit_at, swayed_by
from loba.rules.rulebook import RULES, THEMES, Rule, themes_of
from loba_site.model.choices import STARTS
from loba_site.model.drafts import NO_DRAFTS, Drafts, borrowed, marked
from loba_site.model.languages import Language, check_message, lender
from loba_site.model.questions import Exercise, read_exercise
from loba_site.source.fields import Reader
from loba_site.source.files import visible
from loba_site.source.problems import Place, Problems
from loba_site.source.records import Record, read_yaml

# The folder of files for authors to copy. They are not published.
EXAMPLES = "examples"

_SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_LONGEST_SLUG = 60
_OWN_KEYS = ("theme", "level", "title", "note", "relies_on", "draft")


@dataclass(frozen=True)
class Puzzle:
    slug: str
    theme: str
    level: int
    exercise: Exercise
    title: dict[str, str]  # by language; seen before the answer
    note: dict[str, Text]  # by language; seen after it
    relies_on: tuple[Rule, ...]  # the rules that the note speaks of, beyond those that decide the answer
    record: Record
    draft: bool

    @property
    def place(self) -> Place:
        return self.record.place

    @property
    def kind(self) -> str:
        return self.exercise.question.kind

    @property
    def rules(self) -> list[str]:
        """The rule sets that it asks about."""
        return self.exercise.question.rule_sets()

    @cached_property
    def fits(self) -> dict[str, Fit]:
        """At each table that has a name, so that its players need not wait for the runtime."""
        return {name: fit_at(table, self.exercise.question, self.relies_on) for name, table in STARTS.items()}

    @cached_property
    def swayed_by(self) -> list[str] | None:
        return swayed_by(self.exercise.question, self.relies_on)

    @property
    def practises(self) -> list[str]:
        return [*self.exercise.question.practises()]


def load_puzzles(
    content: Path, languages: Mapping[str, Language], problems: Problems, left_out: Drafts = NO_DRAFTS
) -> dict[str, Puzzle]:
    """Every sound puzzle by slug, in a good order to play them."""
    files = [file for file in _files(content / "puzzles", problems) if not left_out.hold(file)]
    read = (read_puzzle(file, languages, problems, left_out) for file in files)
    puzzles = [puzzle for puzzle in read if puzzle]
    _check_positions_differ(puzzles, problems)
    _check_texts_differ(puzzles, problems)
    return {puzzle.slug: puzzle for puzzle in _in_playing_order(puzzles)}


def read_puzzle(
    file: Path, languages: Mapping[str, Language], problems: Problems, left_out: Drafts = NO_DRAFTS
) -> Puzzle | None:
    """The puzzle in a file, or None once its faults have been added to the problems. Gaps are filled."""
    before = len(problems.found)
    if not _SLUG.fullmatch(file.stem) or len(file.stem) > _LONGEST_SLUG:
        problems.add(
            Place(file),
            f"the name “{file.stem}” becomes the puzzle’s address, so it must be words of a–z and 0–9 "
            f"with single hyphens between, and at most {_LONGEST_SLUG} characters",
        )
    record = read_yaml(file, problems, prose=("title", "note"))
    if record is None:
        return None
    draft = Reader(record, problems).flag("draft", default=False)
    theme = _choice(record, "theme", THEMES, problems)
    level = _choice(record, "level", LEVELS, problems)
    titles = _translations(record, "title", languages, problems, left_out)
    notes = _translations(record, "note", languages, problems, left_out)
    relies_on = _rules_named(record, "relies_on", problems)
    exercise = None
    if _choice(record, "kind", PUZZLE_KINDS, problems):
        exercise = read_exercise(record, problems, puzzle=True, own=_OWN_KEYS)
    if exercise and theme and theme not in (practised := themes_of(exercise.question.practises())):
        problems.add(
            record.at("theme"),
            f"this puzzle practises no rule of the theme “{theme}”. It fits: {', '.join(practised)}",
        )
    if exercise and level and level not in (measured := levels_of(exercise.question)):
        problems.add(record.at("level"), _wrong_level(level, measured[0]))
    if exercise is None or any(problem not in problems.gaps for problem in problems.found[before:]):
        return None
    titles, notes = _filled(titles, languages, file.stem), _filled(notes, languages, "…")
    if draft:
        titles = {code: marked(title) for code, title in titles.items()}
    filled = {code: languages[code].words.fill(note) for code, note in notes.items()}
    return Puzzle(file.stem, theme, level, exercise, titles, filled, relies_on, record, draft)


def _rules_named(record: Record, key: str, problems: Problems) -> tuple[Rule, ...]:
    names = Reader(record, problems).texts(key) if key in record else ()
    for name in names:
        if name not in RULES:
            problems.add(record.at(key), f"there is no rule “{name}”. Choose from: {', '.join(RULES)}")
    return tuple(RULES[name] for name in names if name in RULES)


def _wrong_level(level: int, measured: int) -> str:
    cause = f"by the thought that it needs, this puzzle is of level {measured}"
    if level == EXPERT:
        cause += f". At level {EXPERT} the obvious way must fail"
    return f"{cause}. See “Levels” in docs/questions.md"


def _filled(texts: Mapping[str, str], codes: Collection[str], otherwise: str) -> dict[str, str]:
    filler = borrowed(texts[lender(texts)], lender(texts)) if texts else otherwise
    return {code: texts.get(code, filler) for code in codes}


def _files(folder: Path, problems: Problems) -> Iterator[Path]:
    """A file under another name would be left out without a word, so it is a problem."""
    for path in visible(folder):
        if path.suffix == ".yaml":
            yield path
        elif path.name not in (EXAMPLES, "Thumbs.db", "desktop.ini"):
            problems.add(Place(path), "a puzzle is one file, directly in this folder, named SLUG.yaml")


def _choice(record: Record, key: str, allowed: Collection[Any], problems: Problems) -> Any:
    for choice in allowed:
        if str(choice) == str(record.get(key)).strip():
            return choice
    fault = f"“{record[key]}” is not a puzzle’s {key}" if key in record else f"“{key}” is missing"
    problems.add(record.at(key), f"{fault}. Choose from: {', '.join(map(str, allowed))}")
    return None


def _translations(
    record: Record, key: str, codes: Collection[str], problems: Problems, left_out: Drafts
) -> dict[str, str]:
    texts = record.get(key)
    if not texts and record.get("draft") is True:
        texts = record[key] = Record(record.at(key))
    if not isinstance(texts, Record):
        lines = ", ".join(f"“{code}: …”" for code in codes)
        problems.add(record.at(key), f"“{key}” needs an indented line for each language: {lines}")
        return {}
    for code in codes:
        if code not in texts:
            problems.add_gap(record.at(key), f"“{key}” has no translation for “{code}”", code)
    found = {}
    for code, text in texts.items():
        if code in left_out.names("language"):
            continue
        if code not in codes:
            problems.add(texts.at(code), f"there is no language “{code}”. These exist: {', '.join(codes)}")
        elif isinstance(text, str) and not text.strip():
            problems.add_gap(texts.at(code), f"“{key}” needs a text for “{code}”", code)
        elif not isinstance(text, str):
            problems.add(texts.at(code), f"“{key}” needs a text for “{code}”")
        else:
            # Only YAML's own line breaks and padding go: a no-break space is the author's choice.
            found[code] = re.sub(r"[ \t\n]+", " ", text).strip()
            _check_text(found[code], key, texts.at(code), problems)
    return found


def _check_text(text: str, key: str, place: Place, problems: Problems) -> None:
    check_message(text, place, problems)
    for name, _, _ in SLOT.findall(text):
        if name:
            problems.add(place, f"a {key} has no facts to fill in, so write out “{{{name}}}”")
        elif key == "title":
            problems.add(place, "a title is plain text, so name its cards in words")


def _check_positions_differ(puzzles: Iterable[Puzzle], problems: Problems) -> None:
    first_with: dict[str, Puzzle] = {}
    for puzzle in puzzles:
        first = first_with.setdefault(puzzle.exercise.question.key(), puzzle)
        if first is not puzzle:
            problems.add(
                puzzle.place, f"apart from suits and order, this is the puzzle in {first.place.name}"
            )


def _check_texts_differ(puzzles: Iterable[Puzzle], problems: Problems) -> None:
    """Each puzzle has a title and a note of its own. Other cards, case or punctuation make no new note."""
    first_at: dict[tuple[str, str], Place] = {}
    for puzzle in puzzles:
        texts = [("title", code, title) for code, title in puzzle.title.items()]
        texts += [("note", code, _prose(note)) for code, note in puzzle.note.items()]
        for key, code, text in texts:
            if not puzzle.record[key].get(code):
                continue
            place = puzzle.record[key].at(code)
            letters = "".join(filter(str.isalnum, text.casefold()))
            # One title may well serve two languages.
            sort = f"{key} {code}" if key == "title" else key
            if (sort, letters) in first_at:
                problems.add(place, f"this {key} is a copy of the one at {first_at[sort, letters]}")
            first_at.setdefault((sort, letters), place)


def _prose(note: Text) -> str:
    return flatten([part for part in note if isinstance(part, str)])


def _in_playing_order(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    """By level, with each theme spread evenly through it. Neither name nor answer decides what comes next."""
    groups: dict[tuple[int, int], list[Puzzle]] = defaultdict(list)
    for puzzle in sorted(puzzles, key=lambda puzzle: zlib.crc32(puzzle.slug.encode())):
        groups[puzzle.level, list(THEMES).index(puzzle.theme)].append(puzzle)
    spread = {
        (level, index / len(group), theme): puzzle
        for (level, theme), group in groups.items()
        for index, puzzle in enumerate(group)
    }
    return [spread[turn] for turn in sorted(spread)]
