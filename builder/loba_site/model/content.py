"""Everything in content/, read and confirmed by the engine."""

from dataclasses import dataclass
from pathlib import Path

from loba.rules.errors import Json
from loba_site.model.articles.steps import Step
from loba_site.model.bot_accuracy import load_bot_accuracy
from loba_site.model.course import Course, load_course
from loba_site.model.drafts import NO_DRAFTS, Drafts, find_drafts
from loba_site.model.first_round import load_first_round
from loba_site.model.glossary import Glossary, load_glossary
from loba_site.model.languages import Language, load_languages
from loba_site.model.option_pictures import load_option_pictures
from loba_site.model.owner import Owner, load_owner
from loba_site.model.puzzles import Puzzle, load_puzzles
from loba_site.model.rule_positions import RulePositions, load_rule_positions
from loba_site.model.tables import Tables, load_contract_examples, rule_set_tables
from loba_site.model.teaching import load_teaching
from loba_site.source.problems import Problems
from loba_site.source.spelling import check_spelling


@dataclass(frozen=True)
class Content:
    folder: Path
    owner: Owner
    languages: dict[str, Language]
    glossary: Glossary
    rule_positions: RulePositions
    option_pictures: dict[str, Json]  # by option
    teaching: dict[str, list[Json]]  # pictures, by the step of the host's script
    contract_examples: dict[str, tuple[str, ...]]  # melds, by the contract's code
    tables: dict[str, Tables]  # by rule set
    puzzles: dict[str, Puzzle]  # by slug, in playing order
    course: Course
    first_round: dict[str, Step]  # by id; empty if it has a fault
    lesson_of: dict[str, str]  # the slug of the lesson that teaches each rule
    bot_accuracy: dict[str, float]  # in per cent, by level
    drafts: Drafts  # all that there are, whether shown or left out


def load_content(folder: Path, problems: Problems, *, with_drafts: bool = False) -> Content:
    """Each loader adds its problems and gives back what it could read, so that one run finds them all."""
    drafts = find_drafts(folder)
    left_out = NO_DRAFTS if with_drafts else drafts
    languages = load_languages(folder, problems, left_out)
    check_spelling(folder, [*languages, *left_out.names("language")], problems, left_out.hold)
    glossary = load_glossary(folder, languages, problems, left_out)
    course = load_course(folder, languages, glossary, problems, left_out)
    examples = load_contract_examples(folder, problems)
    return Content(
        folder=folder,
        owner=load_owner(folder, languages, drafts.names("language"), problems),
        languages=languages,
        glossary=glossary,
        option_pictures=load_option_pictures(folder, languages, problems),
        rule_positions=load_rule_positions(folder, problems),
        teaching=load_teaching(folder, problems),
        contract_examples=examples,
        tables=rule_set_tables(examples),
        puzzles=load_puzzles(folder, languages, problems, left_out),
        course=course,
        first_round=load_first_round(folder, languages, problems),
        lesson_of=course.lesson_of,
        bot_accuracy=load_bot_accuracy(folder, problems),
        drafts=drafts,
    )
