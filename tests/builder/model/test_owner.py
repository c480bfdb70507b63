"""content/site.yaml, as owners write and save it."""

import re

import pytest

from loba_site.model.languages import load_languages
from loba_site.model.owner import LARGEST_LOGO_BYTES, Owner, load_owner
from loba_site.model.puzzles import read_puzzle
from loba_site.source.files import CONTENT
from loba_site.source.problems import Problems


def load(folder, text, encoding="utf-8"):
    (folder / "site.yaml").write_bytes(text.encode(encoding))
    return load_owner(folder, ["en", "fa"], ["es"], problems := Problems()), problems.found


def test_no_file_an_empty_one_and_empty_fields_change_nothing(tmp_path):
    assert load_owner(tmp_path, ["en"], [], Problems()) == Owner()
    for text in ("", "\n# name: A\r\n", "name:\nlinks:\n"):
        assert load(tmp_path, text) == (Owner(), [])


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_every_example_in_the_file_works_once_it_is_uncommented(tmp_path, encoding, line_end):
    text = re.sub(r"(?m)^# (?= |[a-z_]+:)", "", (CONTENT / "site.yaml").read_text("utf-8"))
    (tmp_path / "logo.png").write_bytes(b"png")
    owner, problems = load(tmp_path, text.replace("\n", line_end), encoding)
    assert problems == []
    assert all(vars(owner).values())
    assert (
        owner.report("https://a.org/en/?x=1")
        == "mailto:you@example.org?body=https%3A%2F%2Fa.org%2Fen%2F%3Fx%3D1"
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("links:\n  - {name: A, url: 'javascript:alert(1)'}", "must be a web address"),
        ("links:\n  - {name: A, url: t.me/a}", "must be a web address"),
        ("links: https://t.me/a", "needs a list"),
        ("corrections: 'data:text/html,a@b.org'", "must be a web address"),
        ("corrections: https://t.me/a", "needs {page}"),
        ("base_url: you@example.org", "must be a web address"),
        ("base_url: https://[", "must be a web address"),
        ("name: {en: A}", "“fa” is missing"),
        ("name: [A]", "needs a text"),
        ("nmae: A", "is not known here"),
        ("logo: ../outside.png", "must name a file in"),
        ("logo: site.yaml", "must be a picture"),
        ("logo: large.png", "is over 30 kB"),
        ("verification: abc", "needs fields"),
    ],
)
def test_a_slip_is_named(tmp_path, text, cause):
    (content := tmp_path / "content").mkdir()
    (tmp_path / "outside.png").write_bytes(b"png")
    (content / "large.png").write_bytes(bytes(LARGEST_LOGO_BYTES + 1))
    [(place, found)] = load(content, text)[1]
    assert (place.file.name, cause in found) == ("site.yaml", True)


def test_the_manuals_first_site_is_sound(tmp_path):
    manual = (CONTENT.parent / "docs/publishing.md").read_text("utf-8")
    signing, puzzle = re.findall(r"(?s)```yaml\n(.*?)```", manual)
    assert (
        load(tmp_path, (CONTENT / "site.yaml").read_text("utf-8") + signing)[0].name["en"]
        == "The Thursday Table"
    )
    (file := tmp_path / "my-first-puzzle.yaml").write_text(puzzle, "utf-8")
    problems = Problems()
    assert read_puzzle(file, load_languages(CONTENT, problems), problems), problems.found
