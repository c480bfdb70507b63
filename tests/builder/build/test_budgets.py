"""What the site costs to download, and to download again after an edit."""

import re
import shutil

import pytest

from loba_site.build import build_site
from loba_site.source.files import CONTENT
from tools import budgets


def files_in(site):
    return {file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()}


def test_the_runtime_is_within_its_budget(built_site):
    assert 3_000_000 < budgets.runtime_bytes(built_site) < budgets.RUNTIME_LIMIT


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_a_languages_offline_pages_are_within_their_budget(built_site, lang):
    assert 200_000 < budgets.offline_bytes(built_site, lang) < budgets.OFFLINE_LIMIT


def test_what_a_page_may_fetch_late_has_a_hash_in_its_address(built_site):
    """Or else a page that stays open through an update would get the next version's file."""
    unhashed = {
        path
        for path, *_ in budgets.offline_table(built_site)
        if not re.search("^(assets|runtime|text)/[0-9a-fA-Z]{8,}/", path)
    }
    assert not [path for path in unhashed if not re.search(r"(^|/|\.html|\.webmanifest|\.txt)$", path)]


def test_a_content_edit_changes_no_runtime_file_and_no_other_page(built_site, tmp_path):
    content = shutil.copytree(CONTENT, tmp_path / "content")
    with (content / "lessons/trios/en.md").open("a", encoding="utf-8") as lesson:
        lesson.write("\nWell done.\n")
    build_site(edited := tmp_path / "site", content=content)
    assert files_in(edited) == files_in(built_site)
    changed = {
        name for name in files_in(edited) if (edited / name).read_bytes() != (built_site / name).read_bytes()
    }
    assert changed == {"en/learn/trios/index.html", "sw.js"}


def test_a_lesson_loads_fourteen_scripts_at_most(built_site):
    pages = [file.read_text("utf-8") for file in built_site.glob("*/learn/*/index.html")]
    counts = {len(re.findall(r'<script[^>]* src=|rel="modulepreload"', page)) for page in pages}
    assert 0 < min(counts) <= max(counts) <= 14


def test_only_the_tables_pages_load_its_portraits_and_its_card_back(built_site):
    carriers = [file for file in built_site.glob("assets/*/*") if b".p-wolf" in file.read_bytes()]
    assert [file.name for file in carriers] == ["play-table.css"]
    assert not [file for file in built_site.glob("assets/*/*.svg") if file.name != "favicon.svg"]
    pages = (page for page in built_site.glob("en/**/index.html") if b"play-table.css" in page.read_bytes())
    assert {page.parent.relative_to(built_site).as_posix() for page in pages} == {"en/play", "en/play/first"}
