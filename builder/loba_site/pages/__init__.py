"""The sections of the site. Each is a function that adds its pages and files."""

from collections.abc import Callable

from loba_site.pages import (
    checker,
    entrances,
    exam,
    first_round,
    home,
    house,
    learn,
    offline,
    play,
    puzzles,
    reference,
    score,
    sitemap,
    teach,
)
from loba_site.render.site import Site

SECTIONS: list[Callable[[Site], None]] = [
    home.add,
    learn.add,
    puzzles.add,
    exam.add,
    checker.add,
    play.add,
    first_round.add,
    reference.add,
    score.add,
    house.add,
    teach.add,
    entrances.add,
    offline.add_app,
    # From here on, sections read the finished pages.
    sitemap.add,
    offline.add,  # Last, since it lists every file.
]
