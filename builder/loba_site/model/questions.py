"""Exercises, puzzles and examples as authors write them, each replayed through the engine."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from loba.explain.blocks import Block, flatten
from loba.explain.errors import explain_error
from loba.explain.words import Words
from loba.quiz import KINDS, Question, present, read_question
from loba.quiz.bases.yes_no import YesNoQuestion
from loba.quiz.kinds.points import PointsQuestion
from loba.quiz.shapes import QuestionData
from loba.rules.errors import CannotJudge, Json
from loba_site.model.languages import Language, words_for
from loba_site.source.problems import Problems
from loba_site.source.records import Record


@dataclass(frozen=True)
class Exercise:
    question: Question

    def shown(self, language: Language) -> QuestionData:
        """What the `question` macro and the widget draw."""
        return present(self.question, language.words)


@dataclass(frozen=True)
class Example:
    question: YesNoQuestion | PointsQuestion

    def shown(self, language: Language) -> Json:
        """What the `example` macro draws. `legal` is None for a count of points."""
        question, words = self.question, language.words
        legal = question.legal if isinstance(question, YesNoQuestion) else None
        shown = {
            "legal": legal,
            "context": question.context(words),
            "blocks": question.explain(words).blocks(),
        }
        if question.kind == "move":
            # The verdict on a move does not picture the hand and the table that it was made from.
            view = question.view(words)
            return shown | {"prompt": view["prompt"], "rows": view["rows"]}
        return shown


def read_exercise(
    record: Record, problems: Problems, *, puzzle: bool = False, own: Collection[str] = ()
) -> Exercise | None:
    """A position with its `answer` and, if given, its `mistake`. `own` names the caller's other keys.

    A puzzle must have a mistake, be a position that play can reach, and hang on no disputed ruling.
    """
    before = len(problems.found)
    question = _read(record, problems, own)
    if question is None:
        return None
    if not question.solvable:
        problems.add(record.place, "this question has no right answer")
        return None
    _replay(question, record, "answer", problems)
    if puzzle or "mistake" in record:
        _replay(question, record, "mistake", problems)
    if not question.is_clear:
        problems.add(record.place, author_words().plain("decision.unclear"))
    if puzzle:
        if why := question.unreachable():
            cause = author_words().plain(f"quiz.unreachable.{why}")
            problems.add(record.place, f"play cannot reach this position. {cause}")
        for ruling in question.disputed():
            problems.add(record.place, f"the answer hangs on “{ruling}”, a ruling that tables may dispute")
    return Exercise(question) if len(problems.found) == before else None


def read_example(record: Record, problems: Problems, *, own: Collection[str] = ()) -> Example | None:
    """A position with the verdict that its author expects, as `answer`."""
    question = _read(record, problems, own)
    if question is None:
        return None
    if not isinstance(question, YesNoQuestion | PointsQuestion):
        kinds = [name for name, kind in KINDS.items() if issubclass(kind, YesNoQuestion | PointsQuestion)]
        problems.add(record.at("kind"), f"an example must be one of these kinds: {', '.join(kinds)}")
        return None
    return Example(question) if _replay(question, record, "answer", problems) else None


def _read(record: Record, problems: Problems, own: Collection[str]) -> Question | None:
    position = {key: value for key, value in record.items() if key not in ("answer", "mistake", *own)}
    try:
        return read_question(position)
    except CannotJudge as error:
        problems.add(
            record.at(_key_at_fault(error, record)), told(explain_error(error, author_words()).blocks())
        )
        return None


def _key_at_fault(error: CannotJudge, record: Record) -> str:
    if error.code == "no_such_round":
        return "round"
    if error.code in ("bad_meld", "ambiguous_meld"):
        return "table" if "table" in record else "meld"
    field = str(error.facts.get("field", "hand"))
    return "options" if field not in record and field in str(record.get("options", "")) else field


def _replay(question: Question, record: Record, key: str, problems: Problems) -> bool:
    """Whether the engine agrees with the author's `answer` or `mistake`."""
    words, place = author_words(), record.at(key)
    if key not in record:
        problems.add(place, f"“{key}” is missing")
        return False
    try:
        if question.is_right(record[key]) if key == "answer" else question.is_mistake(record[key]):
            question.grade(record[key], words)
            return True
        outcome = question.grade(record[key], words)
    except CannotJudge as error:
        problems.add(place, f"the {key} cannot be read. {told(explain_error(error, words).blocks())}")
        return False
    if key == "mistake":
        problems.add(place, "the engine finds nothing wrong with this mistake")
    else:
        why = told(
            [*outcome.told.blocks(), *(question.solution(words).blocks() if outcome.explained else ())]
        )
        why = why if outcome.correct is False else "The moves stop before the hand is down to one card."
        problems.add(place, f"the engine refuses this answer. {why} A right answer: {question.answer()!r}")
    return False


@cache
def author_words() -> Words:
    """The build speaks English, whatever languages the site has."""
    return words_for("en")


def told(blocks: list[Block]) -> str:
    return " ".join(flatten(block["say"]) for block in blocks if "say" in block)
