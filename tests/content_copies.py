"""content/ as it is, copies of it for a test to edit, and the sites that are built from those."""

import shutil
from functools import cache

from loba_site.model.content import load_content
from loba_site.source.files import CONTENT
from loba_site.source.problems import Problems


@cache
def published_content():
    problems = Problems()
    loaded = load_content(CONTENT, problems)
    problems.stop_if_any()
    return loaded


def copy_content(folder):
    """All of it but most puzzles, which take long to confirm and which nothing else depends on."""
    return shutil.copytree(CONTENT, folder / "content", ignore=_most_puzzles)


def _most_puzzles(folder, names):
    is_puzzles = folder == str(CONTENT / "puzzles")
    return [name for name in names if is_puzzles and name.endswith(".yaml") and not name.startswith("a-b")]


def files_of(site):
    return {file.relative_to(site): file.read_bytes() for file in site.rglob("*") if file.is_file()}
