from urllib.parse import urlsplit

import pytest

from loba.formats.fields import Fields
from loba.quiz.puzzles.links import read_link
from tests.browser.checks import address_of, query


@pytest.fixture
def shown(published):
    """Gives the written puzzle that the address names, if any, and the question on the page."""

    def read(page):
        page.wait_for_selector(".question .felt")
        puzzle = published.puzzles.get(urlsplit(address_of(page)).path.split("/")[-2])
        return puzzle, puzzle.exercise.question if puzzle else read_link(Fields(query(page)))

    return read
