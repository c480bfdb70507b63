"""Where a lesson is cut into steps."""

import pytest
from markupsafe import Markup

from loba_site.render.article import Shown, grouped
from loba_site.render.lesson_steps import lesson_steps

PROSE = ("p", "h2", "blockquote")


def cut(layout):
    parts = [
        Shown("prose", "", [(name, Markup(name))], Markup(name))
        if name in PROSE
        else Shown(name, str(place), None, Markup(name))
        for place, name in enumerate(layout.split())
    ]
    steps = lesson_steps(grouped(parts))
    assert len({step.id for step in steps}) == len(steps)
    shown = ([*(part for _, group in step.groups for part in group), step.exercise] for step in steps)
    return " | ".join(" ".join(part.text for part in step if part) for step in shown)


@pytest.mark.parametrize(
    "steps",
    [
        "blockquote meld | exercise | p example | exercise | p exercise",
        "p | exercise | exercise | h2 exercise | p",
        " | exercise",
        "h2 p meld meld example | p meld p | h2 p | exercise",
        "p table | example | ruling | ruling p",
    ],
)
def test_each_part_is_in_one_step_in_its_order(steps):
    assert cut(steps.replace("|", "")) == steps
