"""Cuts a lesson into steps of one idea or one exercise. Only its layout decides, so languages agree."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from markupsafe import Markup

from loba_site.render.article import Groups, Shown, grouped

_HEADINGS = ("h2", "h3", "h4", "h5", "h6")
_PICTURES = ("row", "meld")


class LessonStep(NamedTuple):
    id: str
    groups: Groups  # the idea, or what leads up to the exercise
    exercise: Shown | None


def lesson_steps(groups: Groups) -> list[LessonStep]:
    steps: list[LessonStep] = []

    def add(parts: Sequence[Shown], exercise: Shown | None = None) -> None:
        name = f"try-{exercise.argument}" if exercise else f"step-{len(steps) + 1}"
        steps.append(LessonStep(name, grouped(parts), exercise))

    for run, exercise in _runs(groups):
        # A lone paragraph or heading, such as "Now make one yourself", belongs to the exercise after it.
        is_lone = len(run) == 1 and run[0].what == "prose" and run[0].argument in ("p", *_HEADINGS)
        leads_in = is_lone and bool(exercise and steps)
        for idea in () if leads_in else _ideas(run):
            add(idea)
        if exercise:
            if not steps:
                add([])  # The first step holds the lesson's summary.
            add(run if leads_in else [], exercise)
    if not steps:
        add([])
    return steps


def _runs(groups: Groups) -> Iterator[tuple[list[Shown], Shown | None]]:
    """What lies between exercises and headings, a block at a time, with the exercise that ends it."""
    run: list[Shown] = []
    for part in (part for _, group in groups for part in group):
        if part.what == "exercise":
            yield run, part
            run = []
        elif part.what != "prose":
            run.append(part)
        else:
            for tag, html in cast(list[tuple[str, Markup]], part.item):
                if tag in _HEADINGS and any(one.argument not in _HEADINGS for one in run):
                    yield run, None
                    run = []
                run.append(Shown("prose", tag, None, html))
    yield run, None


def _ideas(run: Sequence[Shown]) -> Iterator[list[Shown]]:
    """Each exhibit keeps the prose that introduces it, and the last one the prose that follows too."""
    idea: list[Shown] = []
    prose: list[Shown] = []
    for part in run:
        if part.what == "prose":
            prose.append(part)
            continue
        if idea and (prose or idea[-1].what not in _PICTURES or part.what not in (*_PICTURES, "example")):
            yield idea
            idea = []
        idea, prose = [*idea, *prose, part], []
    if idea or prose:
        yield idea + prose
