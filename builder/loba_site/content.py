"""Everything in content/, read and confirmed by the engine."""

from dataclasses import dataclass
from pathlib import Path

from loba_site.course import Course, load_course
from loba_site.glossary import Glossary, load_glossary
from loba_site.languages import Language, load_languages
from loba_site.problems import Problems
from loba_site.puzzles import Puzzle, load_puzzles
from loba_site.rule_positions import RulePositions, load_rule_positions
from loba_site.spelling import check_spelling
from loba_site.tables import Tables, load_tables


@dataclass(frozen=True)
class Content:
    folder: Path
    languages: dict[str, Language]
    glossary: Glossary
    rule_positions: RulePositions
    tables: dict[str, Tables]  # by rule set
    puzzles: dict[str, Puzzle]  # by slug, in playing order
    course: Course
    lesson_of: dict[str, str]  # the slug of the lesson that teaches each rule


def load_content(folder: Path, problems: Problems) -> Content:
    """Each loader adds its problems and gives back what it could read, so that one run finds them all."""
    languages = load_languages(folder, problems)
    check_spelling(folder, languages, problems)
    glossary = load_glossary(folder, languages, problems)
    course = load_course(folder, languages, glossary, problems)
    return Content(
        folder=folder,
        languages=languages,
        glossary=glossary,
        rule_positions=load_rule_positions(folder, problems),
        tables=load_tables(folder, problems),
        puzzles=load_puzzles(folder, languages, problems),
        course=course,
        lesson_of=course.lesson_of,
    )
