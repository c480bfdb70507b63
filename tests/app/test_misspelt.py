"""A misspelt option in a link is found, and what messengers add to a link is not taken for one."""

import pytest

from loba.rules.options import OPTIONS
from tests.app_code import in_node

pytestmark = pytest.mark.runtime
ADDED = "utm_source=x&utm_medium=x&fbclid=x&gclid=x&igshid=x&si=x&ref=x&_ga=x&s=x&t=x&lang=fa"


def meant(queries):
    each = "(app, all) => all.map((query) => app.misspelt(new URLSearchParams(query), ['cards']))"
    return [[slip["meant"] for slip in found] for found in in_node("domain/house/misspelt", each, queries)]


def test_every_kind_of_slip_is_traced_to_its_name():
    cases = [
        (typed, name)
        for name in [*OPTIONS, "rules", "cards"]
        for typed in (name[:-2] + name[-1] + name[-2], name[1:], name + name[-1], name.upper())
        if typed != name
    ]
    assert meant([f"{typed}=1" for typed, _ in cases]) == [[name] for _, name in cases]


def test_right_names_and_trackers_pass():
    assert meant([ADDED, "&".join(f"{name}=1" for name in OPTIONS), "x" * 100_000 + "=1"]) == [[], [], []]
