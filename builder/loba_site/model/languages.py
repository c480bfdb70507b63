"""The site's languages and their messages. Each folder in content/text is a language."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from loba.explain.words import SLOT, Words
from loba_site.model.drafts import NO_DRAFTS, Drafts, borrowed, marked
from loba_site.model.option_files import FOLDER, Sentence, option_files, sentences
from loba_site.source.fields import Reader
from loba_site.source.files import CONTENT, visible
from loba_site.source.names import known_cards
from loba_site.source.problems import Place, Problems
from loba_site.source.records import Record, as_data, read_yaml

# Who gets a folder's messages: the worker, the page's scripts, or the templates alone.
AUDIENCES = ("engine", "page", "site")
_SETTINGS = {
    "language.direction": (re.compile("ltr|rtl"), "must be ltr or rtl"),
    "language.digits": (re.compile(".{10}"), "must hold the ten digits, from zero to nine"),
}
_SENTENCE_WORDS = 3  # a shorter message may well be the same in two languages
_COUNT = re.compile(r"n|\w+_count")


@dataclass
class Language:
    code: str
    messages: dict[str, str] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    audiences: dict[str, str] = field(default_factory=dict)
    unreadable: set[Path] = field(default_factory=set)  # files whose fault is already reported
    draft: bool = False
    copied: list[str] = field(default_factory=list)  # a draft's sentences that are still another language's

    @cached_property
    def words(self) -> Words:
        return Words(self.messages)

    @property
    def name(self) -> str:
        name = self.messages["language.name"]
        return marked(f"{name} ({self.code})") if self.draft else name

    @property
    def direction(self) -> str:
        return self.messages["language.direction"]

    def starting(self, *prefixes: str) -> dict[str, str]:
        """The messages whose keys start with any of these."""
        return {key: text for key, text in self.messages.items() if key.startswith(prefixes)}

    def messages_for(self, audience: str) -> dict[str, str]:
        return {key: text for key, text in self.messages.items() if self.audiences[key] == audience}

    def add(self, sentence: Sentence, problems: Problems) -> None:
        audience, key, text, place = sentence
        if key in self.messages:
            problems.add(place, f"“{key}” is already in {self.places[key]}")
        self.messages[key], self.places[key], self.audiences[key] = text, place, audience


def load_languages(content: Path, problems: Problems, left_out: Drafts = NO_DRAFTS) -> dict[str, Language]:
    """Every language, by code. A message that one lacks is a problem, and is borrowed so checks go on."""
    folders = [path for path in visible(content / "text") if path.is_dir() and not left_out.hold(path)]
    options = option_files(content, [folder.name for folder in folders], problems)
    languages = {folder.name: _load(folder, options, problems) for folder in folders}
    if not languages:
        problems.add(Place(content / "text"), "there is no language here")
    _compare(sorted(languages.values(), key=lambda language: language.draft), content, problems)
    return languages


def lender(codes: Collection[str]) -> str:
    """Which of these languages fills another's gap: English, which the build speaks, or else the first."""
    return "en" if "en" in codes else next(iter(codes))


@cache
def words_for(code: str) -> Words:
    """The bundled messages of one language."""
    problems = Problems()
    language = _load(CONTENT / "text" / code, option_files(CONTENT, [code], problems), problems)
    problems.stop_if_any()
    return language.words


def _load(folder: Path, options: Mapping[str, Reader], problems: Problems) -> Language:
    language = Language(folder.name)
    for audience in AUDIENCES:
        for file in visible(folder / audience, "*.yaml"):
            record = read_yaml(file, problems, typed=False)
            if record is None:
                language.unreadable.add(file)
                continue
            if file.stem == "language" and "draft" in record:
                record["draft"] = as_data(str(record["draft"]))
                language.draft = Reader(record, problems).flag("draft", default=False)
                del record["draft"]
            for key, text, place in _flatten(record, file.stem, problems):
                if key in _SETTINGS and not _SETTINGS[key][0].fullmatch(text):
                    problems.add(place, f"“{key}” {_SETTINGS[key][1]}")
                    continue
                if audience == "page" and "`" in text:
                    problems.add(
                        place, f"“{key}” has cards in backticks, which a message in page/ cannot show"
                    )
                language.add(Sentence(audience, key, text, place), problems)
    for option, fields in options.items():
        for sentence in sentences(option, fields, language.code):
            check_message(sentence.text, sentence.place, problems)
            language.add(sentence, problems)
    return language


def _flatten(record: Record, prefix: str, problems: Problems) -> Iterator[tuple[str, str, Place]]:
    for name, value in record.items():
        key, place = f"{prefix}.{name}", record.at(name)
        if isinstance(value, Record):
            yield from _flatten(value, key, problems)
        elif isinstance(value, str) and value.strip():
            check_message(value, place, problems)
            yield key, value, place
        else:
            problems.add(place, f"“{key}” needs a text")


def check_message(text: str, place: Place, problems: Problems) -> None:
    """Braces must make slots, and backticks must hold cards."""
    if set("{}`") & set(SLOT.sub("", text)):
        problems.add(place, "a brace or a backtick is not closed, or holds no name")
    for fact, forms, row in SLOT.findall(text):
        if forms.count("|") > 2:
            cause = "has more than two forms; give one for 1, and one for every other number"
            problems.add(place, f"“{{{fact}{forms}}}” {cause}")
        known_cards(row, place, problems)


def _differing_facts(one: str, other: str) -> set[str]:
    """Facts that only one translation names. Either may pick a plural by `n` where the other needs none."""

    def facts(text: str) -> set[str]:
        slots = SLOT.findall(text)
        return {name for name, forms, _ in slots if name and not (forms and _COUNT.fullmatch(name))}

    return facts(one) ^ facts(other)


def _compare(languages: list[Language], content: Path, problems: Problems) -> None:
    written = {language.code: dict(language.messages) for language in languages}
    by_code = {language.code: language for language in languages}
    for key in dict.fromkeys(key for messages in written.values() for key in messages):
        model = by_code[lender([code for code in written if key in written[code]])]
        text, place = model.messages[key], model.places[key]
        # Settings, and the names that cards are drawn with, have no room for a mark.
        filler = text if key.startswith(("language.", "cards.")) else borrowed(text, model.code)
        for language in languages:
            if key not in language.messages:
                file = content / "text" / language.code / place.file.parent.name / place.file.name
                if model.draft:
                    problems.add(place, f"“{key}” is a message that no published language has")
                elif file not in language.unreadable:
                    is_shared = place.file.parent == content / FOLDER
                    where = f"under “{language.code}”" if is_shared else f"in {Place(file).name}"
                    problems.add_gap(place, f"“{key}” has no translation {where}", language.code)
                language.add(Sentence(model.audiences[key], key, filler, place), problems)
            elif differing := _differing_facts(text, language.messages[key]):
                slots = ", ".join(f"{{{name}}}" for name in sorted(differing))
                problems.add(language.places[key], f"“{key}” differs from {place} in {slots}")
                language.messages[key] = filler
            elif language.draft and language is not model and _is_copy(language.messages[key], text):
                language.copied.append(key)
                language.messages[key] = filler


def _is_copy(text: str, original: str) -> bool:
    return text == original and len(re.findall(r"\w+", SLOT.sub("", text))) >= _SENTENCE_WORDS
