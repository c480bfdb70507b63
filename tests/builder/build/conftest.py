from functools import cache

import pytest

from loba_site.model.articles import tree
from loba_site.source.spelling import Speller

_parsed, _faults = cache(tree.parse), Speller.faults


@cache
def _misspelt(checks, allowed, text):
    return [*_faults(Speller([*checks], allowed), text)]


@pytest.fixture(autouse=True)
def _each_text_read_once(monkeypatch):
    """Each test reads a copy of content/ that differs in a file or two. These depend on the text alone."""
    monkeypatch.setattr(tree, "parse", _parsed)
    monkeypatch.setattr(Speller, "faults", lambda self, text: _misspelt((*self.checks,), self.allowed, text))
