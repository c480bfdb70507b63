"""What an author does, on a copy of content/: adding a lesson or a language, and making mistakes."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

from loba_site.build import build_site
from loba_site.model.content import load_content
from loba_site.source.files import CONTENT
from loba_site.source.problems import BuildError, Problems
from tests.content_copies import copy_content, files_of

LANGUAGES = sorted(folder.name for folder in (CONTENT / "text").iterdir() if folder.is_dir())
DOC = (Path(__file__).parents[3] / "docs/authoring.md").read_text("utf-8")

DATA = """\
order: 9000
part: basics
emblem: 7H 7S 7C
exercises:
  sevens:
    kind: meld
    cards: 7H 7S 7C
    answer: legal
"""
PROSE = """\
# A sample

Its summary.

::exercise sevens
"""
ROUND = """\
round:
  hands: [2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS, 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH]
  upcard: KD
  steps:
    one:
"""


@pytest.fixture
def content(tmp_path):
    return copy_content(tmp_path)


def add_lesson(content, data=DATA, prose=PROSE, slug="a-sample", **by_language):
    """A lesson with the same prose in every language, but for those given. None leaves a file out."""
    folder = content / "lessons" / slug
    folder.mkdir()
    (folder / "lesson.yaml").write_text(data, "utf-8")
    for lang in LANGUAGES:
        if (text := by_language.get(lang, prose)) is not None:
            (folder / f"{lang}.md").write_text(text, "utf-8")


def problems_in(content):
    problems = Problems()
    load_content(content, problems)
    return [(f"{place.file.name}:{place.line}", cause) for place, cause in sorted(set(problems.found))]


def built(content):
    out = content.parent / "site"
    build_site(out, content=content)
    return out


@pytest.mark.runtime
def test_the_lesson_in_the_doc_joins_the_course(content):
    data, prose = (re.search(f"```{kind}\n(.*?)```", DOC, re.DOTALL)[1] for kind in ("yaml", "markdown"))
    data = re.sub(r"order: \d+", "order: 9000", data)
    extra = "\nA meld, a meld, {carioca.joker} and <script>alert(1)</script>.\n"
    add_lesson(content, data, prose + extra)
    site = built(content)

    english, persian = (
        (site / lang / "learn/a-sample/index.html").read_text("utf-8") for lang in ("en", "fa")
    )
    assert 'data-exercise="a-sample/spare-card"' in english
    assert '<span class="chips" dir="ltr">' in english
    assert english.count('href="../../glossary/#meld"') == 1
    assert "a meld, 50 and &lt;script&gt;" in english
    assert "۵۰ and" in persian
    assert 'href="a-sample/"' in (site / "fa/learn/index.html").read_text("utf-8")
    assert (
        sum('rel="next" href="../a-sample/"' in page.read_text("utf-8") for page in site.glob("en/learn/*/*"))
        == 1
    )


def with_language(data, code):
    if isinstance(data, dict):
        copied = {key: with_language(value, code) for key, value in data.items()}
        if "en" not in data:
            return copied
        # A puzzle's note that is the same in two languages is refused as untranslated.
        return copied | {code: f"{data['en']} {code}" if isinstance(data["en"], str) else data["en"]}
    return [with_language(item, code) for item in data] if isinstance(data, list) else data


@pytest.mark.runtime
def test_a_new_language_needs_only_content(content):
    shutil.copytree(content / "text/en", content / "text/zz")
    name = content / "text/zz/engine/language.yaml"
    name.write_text(name.read_text("utf-8").replace("name: English", "name: Zedish"), "utf-8")
    assert any("zz.md" in cause for _, cause in problems_in(content))

    for file in list(content.rglob("en.md")):
        shutil.copy(file, file.with_name("zz.md"))
    for file in content.rglob("*.yaml"):
        data = yaml.load(file.read_text("utf-8"), yaml.CBaseLoader)
        if (translated := with_language(data, "zz")) != data:
            # Every value was read as text, so numbers and switches lose their quotes again.
            text = re.sub(r"'(\d+|true|false)'", r"\1", yaml.safe_dump(translated, sort_keys=False))
            file.write_text(text, "utf-8")
    site = built(content)

    assert files_of(site / "zz").keys() == files_of(site / "en").keys()
    assert '<html lang="zz"' in (site / "zz/learn/index.html").read_text("utf-8")
    for page in ("index.html", "fa/learn/index.html"):
        assert "Zedish" in (site / page).read_text("utf-8")


@pytest.mark.runtime
def test_a_bom_and_crlf_build_the_same_site(content):
    before = files_of(built(content))
    for file in [*content.rglob("*.md"), *content.rglob("*.yaml")]:
        file.write_bytes(file.read_text("utf-8-sig").replace("\n", "\r\n").encode("utf-8-sig"))
    assert files_of(built(content)) == before


def test_spacing_and_unseen_direction_marks_do_no_harm(content):
    add_lesson(content, fa="\n\u200f# نمونه\nخلاصه `\u200e7H  7S`\n\u200e  ::exercise\tsevens \n")
    assert problems_in(content) == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Take `7X`.", "“7X” is not a card"),
        ("Take `7H.", "backtick is not closed"),
        ("Deal {loba.dael.1}.", "did you mean “loba.deal.1”"),
        ("Very **bold **word.", "makes nothing bold"),
        ("![a card](card.png)", "no image files"),
        ("# Another", "already a title"),
        ("::exercice sevens", "did you mean “::exercise”"),
        ("::exercise eights", "no exercise “eights”"),
        ("::exercise sevens", "already on line 5"),
        ("::row", "say what “::row” should place"),
        ("::row 7H 1S", "“1S” is not a card"),
        ("::meld KS AS 2S 3S", "both high and low"),
        ("::row 7H", "fa.md has no line “::row 7H”"),
        ("::ruling trio | Ours.", "no ruling “trio”"),
        ("::ruling last-card", "state the ruling"),
        ("::table points poker", "no table “points poker”"),
        ("::picture seats | Seats", "takes no caption"),
        ("> ::picture seats", "part of a list or a quotation"),
    ],
)
def test_a_fault_in_the_prose_is_reported_at_its_line(content, line, cause):
    add_lesson(content, en=f"{PROSE}\nOne line,\n{line}\n")
    found = problems_in(content)
    assert {place for place, _ in found} == {"en.md:8"}
    assert any(cause in told for _, told in found), found


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (DATA + "colour: red", 9, "“colour” is not known"),
        (DATA.replace("9000", "soon"), 1, "needs a whole number"),
        (DATA.replace("9000", '"9000"'), 1, "is in quotes"),
        (DATA + 'optional: "true"', 9, "is in quotes"),
        (DATA.replace("basics", "extras"), 2, "must be one of"),
        (DATA.replace("emblem: 7H", "emblem: 7X"), 3, "not a card"),
        (DATA.replace("legal", "illegal"), 8, "the engine refuses this answer"),
        (DATA + "rules: [trios]", 9, "did you mean “trio”"),
        (DATA + "rules: [trio]", 9, "“trio” is already in"),
        (DATA + "terms: [canasta]", 9, "no glossary term “canasta”"),
        (DATA + "  more: {kind: meld, cards: 2H 2S 2C, answer: legal}", 9, "has no line “::exercise more”"),
        (
            DATA + "  twins: {kind: contract, round: 1, melds: [2H 2S 2C, 2H 2S 2D], answer: legal}",
            9,
            "dispute",
        ),
        (DATA + ROUND + "      - {do: discard, card: 2S}", 14, "the engine refuses this move"),
        (DATA + ROUND + "      - {do: draw, from: discard, card: 2S}", 14, "not on top"),
        (DATA + ROUND.replace("KD", "2S") + "      - {do: draw, from: stock, card: 2S}", 14, "holds no 2S"),
        (DATA + ROUND.replace("2S ", "") + "      - {do: draw, from: discard}", 10, "11 cards each"),
        (DATA + ROUND + "      - draw", 13, "needs a list of moves"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_fault_in_the_data_is_reported_at_its_line(content, data, line, cause):
    add_lesson(content, data)
    found = problems_in(content)
    assert any(place == f"lesson.yaml:{line}" and cause in told for place, told in found), found


def test_a_term_may_not_come_before_the_lesson_that_teaches_it(content):
    add_lesson(
        content, DATA.replace("9000", "-1"), en=PROSE + "Now\n*lay off* a card.", fa=PROSE + "قراردادتان"
    )
    (english, why), (persian, _) = problems_in(content)
    assert (english, persian) == ("en.md:7", "fa.md:6")
    assert "“lay off” is used before" in why


def test_a_rule_that_no_lesson_teaches_is_reported(content):
    for file in content.glob("lessons/*/lesson.yaml"):
        file.write_text(re.sub(r"(?m)^rules:.*\bace\b.*\n", "", file.read_text("utf-8")), "utf-8")
    assert any("no lesson teaches the rule “ace”" in cause for _, cause in problems_in(content))


@pytest.mark.runtime
def test_one_run_reports_every_fault_and_writes_nothing(content):
    add_lesson(
        content, DATA + "colour: red", en=PROSE + "`7X`\n[a](learn/nowhere/)\n[b](rules/#nothing)", fa=None
    )
    add_lesson(content, DATA.replace("9000", "9001"), slug="another", en="No title.", fa=PROSE + "می شود")
    with pytest.raises(BuildError) as raised:
        built(content)
    *lines, _ = (line.partition("/lessons/")[2] for line in str(raised.value).splitlines())
    expected = [
        ("a-sample/en.md:6", "not a card"),
        ("a-sample/en.md:7", "broken link"),
        ("a-sample/en.md:8", "has no “#nothing”"),
        ("a-sample/lesson.yaml:1", "no translation in"),
        ("a-sample/lesson.yaml:9", "“colour”"),
        ("another/en.md:1", "start with a title"),
        ("another/fa.md:6", "non-joiner"),
        ("another/lesson.yaml:5", "en.md has no line “::exercise sevens”"),
    ]
    assert len(lines) == len(expected), lines
    for line, (place, cause) in zip(lines, expected, strict=True):
        assert line.startswith(f"{place}: ") and cause in line
    assert not (content.parent / "site/index.html").exists()
