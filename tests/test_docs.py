"""The manual's examples run, its links lead somewhere, and what it names exists."""

import doctest
import os
import re
from pathlib import Path

import pytest

from loba.rules.options import OPTIONS
from loba.rules.rule_sets import RULE_SETS

PROJECT = Path(__file__).parents[1]
DOCS = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]
SOURCES = [".ci", "builder", "content", "docs", "engine", "templates", "tests", "tools"]
# These look like the repository's paths, but are made by a build or by the reader.
MADE_LATER = {
    "sw.js",
    "games/loba/",
    "NAME.github.io/loba/",
    "content/puzzles/my-first-puzzle.yaml",
    "robots.txt",
}


@pytest.mark.parametrize("name", ["README.md", "docs/interface.md"])
def test_the_examples_run(name):
    failed, tried = doctest.testfile(str(PROJECT / name), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_links_lead_to_files_and_headings():
    for doc in DOCS:
        prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", doc.read_text("utf-8"))
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = doc.parent / path if path else doc
            assert target.exists(), f"{doc.name}: {path}"
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
                anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
                assert anchor in anchors, doc.name


def test_the_table_of_options_is_the_engines():
    manual = (PROJECT / "docs/interface.md").read_text("utf-8")
    for option in OPTIONS:
        cells = re.search(rf"(?m)^\| `{option}` \|[^|]*\| (.*) \|$", manual)[1].split(" | ")
        said = [{"refused: no round 7": "false", "its own": "()"}.get(cell, cell) for cell in cells]
        assert said == [str(rule_set.defaults[option]).lower() for rule_set in RULE_SETS.values()]


def named(doc):
    """All that a doc has in backticks, outside its examples."""
    return re.findall(r"`([^`\n]+)`", re.sub(r"(?s)```.*?```", "", doc.read_text("utf-8")))


@pytest.fixture(scope="module")
def paths():
    found = [f"/{file.name}" for file in PROJECT.iterdir()]
    for source in SOURCES:
        for folder, folders, files in os.walk(PROJECT / source):
            folders[:] = set(folders) - {"node_modules", "__pycache__"}
            here = Path(folder).relative_to(PROJECT).as_posix()
            found += [f"/{here}/{name}" for name in ["", *files]]
    return "\n".join(found)


def lost(names, paths):
    """The files and folders that no path ends with. A word in capitals, as in `SLUG.yaml`, stands for any."""
    file_or_folder = r"[\w./-]*\w(/|\.(py|tsx?|m?js|css|html|ya?ml|jsonl?|md|txt|toml))|\.ci/\w+"
    return [
        name
        for name in names
        if re.fullmatch(file_or_folder, name)
        and not re.search("(?m)/" + re.sub(r"[A-Z]{4,}", r"[\\w-]+", re.escape(name)) + "$", paths)
    ]


@pytest.mark.parametrize("doc", DOCS, ids=lambda doc: doc.name)
def test_the_files_and_folders_that_it_names_exist(doc, paths):
    pages = (PROJECT / "docs/interface.md").read_text("utf-8").partition("## Pages")[2]
    addresses = set(re.findall(r"`([^`\n]+/)`", pages))
    names = {re.sub(r"^(en|fa)/.*", "", name) for name in named(doc)} - addresses - MADE_LATER
    assert lost(sorted(names), paths) == []


def test_a_path_that_has_moved_is_found(paths):
    there = ["tests/test_docs.py", "ui/taps.ts", "content/lessons/SLUG/", "text/LANG/site/learn.yaml"]
    gone = ["templates/static/", "js/text.js", "aps.ts", "text/LANG/nothing.yaml"]
    assert lost(there + gone, paths) == gone


def test_the_make_targets_that_it_names_exist():
    targets = re.findall(r"(?m)^([\w-]+):", (PROJECT / "Makefile").read_text("utf-8"))
    used = {name for doc in DOCS for name in re.findall(r"(?m)(?:`|^)make ([\w-]+)", doc.read_text("utf-8"))}
    assert "test" in used and used <= set(targets)
