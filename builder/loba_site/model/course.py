"""The lessons of both courses, held against the engine's rules and the glossary; and the guides."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from loba.rules.rulebook import ALL_RULES, RULINGS
from loba_site.model.articles.article import DATA_KEYS, Article, read_article
from loba_site.model.drafts import Drafts
from loba_site.model.gains import Gain, load_gains
from loba_site.model.glossary import Glossary
from loba_site.model.languages import Language
from loba_site.source.fields import ID, Reader
from loba_site.source.files import visible
from loba_site.source.names import unknown
from loba_site.source.problems import Place, Problems
from loba_site.source.records import Record, read_yaml

_PART_KEY = "learn.part."  # a part of the course is whatever has a name under this key
_UNORDERED = 10**9  # stands in for a faulty “order”

# The first course teaches the rules. The part that is named for the second is the whole of it.
COURSES = FIRST_COURSE, SECOND_COURSE = ("rules", "playing-well")


@dataclass(frozen=True)
class Lesson:
    article: Article
    order: int
    part: str
    emblem: str  # a few cards that stand for the lesson
    rules: tuple[str, ...]
    terms: tuple[str, ...]
    source: Record
    draft: bool
    optional: bool  # its course counts as finished without it

    @property
    def slug(self) -> str:
        return self.article.slug

    @property
    def course(self) -> str:
        return SECOND_COURSE if self.part == SECOND_COURSE else FIRST_COURSE


@dataclass(frozen=True)
class Course:
    lessons: Sequence[Lesson]
    guides: Sequence[Article]

    @property
    def lesson_of(self) -> dict[str, str]:
        return {rule: lesson.slug for lesson in self.lessons for rule in lesson.rules}


def load_course(
    content: Path, languages: Mapping[str, Language], glossary: Glossary, problems: Problems, left_out: Drafts
) -> Course:
    gains = load_gains(content, problems)

    def guide(folder: Path) -> Article:
        file = folder / "guide.yaml"
        fields = _read_fields(file, problems) or Reader(Record(Place(file)), problems)
        fields.allow_only("examples", "round", "contrasts", "other_game")
        return read_article(folder, fields, languages, left_out, gains)

    folders = [folder for folder in _folders(content / "lessons", problems) if not left_out.hold(folder)]
    read = [_read_lesson(folder, languages, glossary, problems, left_out, gains) for folder in folders]
    lessons = sorted(filter(None, read), key=lambda lesson: (COURSES.index(lesson.course), lesson.order))
    _check_claims(lessons, problems)
    _check_terms_come_in_order(lessons, glossary, problems)
    course = Course(
        lessons, [*map(guide, [content / "quick-start", *_folders(content / "guides", problems)])]
    )
    if all(read):  # else the lesson that could not be read may well teach them
        for rule in ALL_RULES:
            if rule not in course.lesson_of:
                cause = f"no lesson teaches the rule “{rule}”; list it under “rules” in a lesson.yaml"
                cause += " that is not a draft" if left_out.names("lesson") else ""
                problems.add(Place(content / "lessons"), cause)
    return course


def _folders(parent: Path, problems: Problems) -> Iterator[Path]:
    for path in visible(parent):
        if path.is_dir() and ID.fullmatch(path.name):
            yield path
        elif path.is_dir():
            problems.add(Place(path), "this name is an address; use small Latin letters, digits and hyphens")
        elif path.suffix in (".md", ".yaml"):
            problems.add(Place(path), "this file belongs in the folder of its page")


def _read_fields(file: Path, problems: Problems) -> Reader | None:
    record = read_yaml(file, problems)
    return None if record is None else Reader(record, problems)


def _read_lesson(
    folder: Path,
    languages: Mapping[str, Language],
    glossary: Glossary,
    problems: Problems,
    left_out: Drafts,
    gains: Mapping[str, Gain],
) -> Lesson | None:
    fields = _read_fields(folder / "lesson.yaml", problems)
    if fields is None:
        return None
    fields.allow_only("order", "part", "emblem", "rules", "terms", "draft", "optional", *DATA_KEYS)
    order = fields.number("order", stand_in=_UNORDERED)
    parts = [
        key.removeprefix(_PART_KEY)
        for language in languages.values()
        for key in language.messages
        if key.startswith(_PART_KEY)
    ]
    lesson = Lesson(
        article=read_article(folder, fields, languages, left_out, gains),
        order=order,
        part=fields.one_of("part", dict.fromkeys(parts) or [""]),
        emblem=fields.cards("emblem"),
        rules=_names(fields, "rules", "rule", ALL_RULES),
        terms=_names(fields, "terms", "glossary term", glossary.terms),
        source=fields.record,
        draft=fields.flag("draft", default=False),
        optional=fields.flag("optional", default=False),
    )
    for rule in lesson.rules:
        if rule in RULINGS and lesson.article.scripts and rule not in lesson.article.placed("ruling"):
            fields.complain("rules", f"holds a ruling of our own, which needs a line “::ruling {rule} | …”")
    return lesson


def _names(fields: Reader, key: str, what: str, known: Collection[str]) -> tuple[str, ...]:
    names = fields.texts(key) if fields.record.get(key) else ()
    for name in names:
        if name not in known:
            fields.problems.add(fields.record.at(key), unknown(what, name, known))
    return tuple(name for name in dict.fromkeys(names) if name in known)


def _check_claims(lessons: Sequence[Lesson], problems: Problems) -> None:
    """A place in the order, a rule and a term each belong to one lesson."""
    owners: dict[tuple[str, object], Lesson] = {}
    for lesson in lessons:
        order = () if lesson.order == _UNORDERED else (lesson.order,)
        for key, claims in (("order", order), ("rules", lesson.rules), ("terms", lesson.terms)):
            for claim in claims:
                owner = owners.setdefault((key, claim), lesson)
                if owner is not lesson:
                    problems.add(lesson.source.at(key), f"“{claim}” is already in {owner.source.at(key)}")


def _check_terms_come_in_order(lessons: Sequence[Lesson], glossary: Glossary, problems: Problems) -> None:
    ordered = [lesson for lesson in lessons if lesson.order != _UNORDERED]
    teacher = {term: lesson for lesson in reversed(ordered) for term in lesson.terms}
    for lesson in ordered:
        for script in lesson.article.scripts.values():
            for span in script.find("text"):
                for term, start, end in glossary.uses(span.text, script.language):
                    if (taught := teacher.get(term.id, lesson)).order > lesson.order:
                        cause = f"“{span.text[start:end]}” is used before “{taught.slug}” teaches it"
                        problems.add(span.place, cause)
