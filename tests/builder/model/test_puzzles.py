"""The loader of written puzzles, and what the collection as a whole must offer."""

import shutil
from collections import Counter
from pathlib import Path

import pytest
import yaml

from loba.quiz import PUZZLE_KINDS
from loba.quiz.puzzles.levels import LEVELS
from loba.rules.rule_sets import PRESETS
from loba.rules.rulebook import THEMES
from loba_site.model.drafts import find_drafts
from loba_site.model.languages import load_languages
from loba_site.model.puzzles import EXAMPLES, load_puzzles
from loba_site.source.files import CONTENT
from loba_site.source.problems import Problems

# Links to these are out in the world. A new puzzle need not be added; none may ever be renamed or removed.
RELEASED = Path(__file__).with_name("released_puzzles.txt").read_text(encoding="utf-8").split()

SOUND = """\
theme: aces
level: 1
kind: meld
cards: KS AS 2S 3S
answer: wraps
mistake: legal
title:
  en: Spades
  fa: پیک‌ها
note:
  en: Try `AS 2S 3S 4S` instead.
  fa: به‌جایش `AS 2S 3S 4S` را امتحان کنید.
"""


@pytest.fixture(scope="module")
def languages():
    return load_languages(CONTENT, Problems(), find_drafts(CONTENT))


@pytest.fixture(scope="module")
def puzzles(languages):
    problems = Problems()
    loaded = load_puzzles(CONTENT, languages, problems, find_drafts(CONTENT))
    problems.stop_if_any()
    return loaded


@pytest.fixture
def load(tmp_path, languages):
    """Loads these files, by name, and gives the puzzles and each problem as (file, line, cause)."""

    def load(files, codes=("en", "fa")):
        (tmp_path / "puzzles").mkdir(exist_ok=True)
        for name, text in files.items():
            (tmp_path / "puzzles" / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        problems = Problems()
        loaded = load_puzzles(tmp_path, {code: languages[code] for code in codes}, problems)
        return loaded, [(place.file.name, place.line, cause) for place, cause in problems.found]

    return load


def edited(*changes):
    text = SOUND
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def test_a_puzzle_is_read_whole(load):
    loaded, problems = load({"spades.yaml": SOUND})
    puzzle = loaded["spades"]
    assert not problems
    assert (puzzle.theme, puzzle.level, puzzle.kind, puzzle.rules) == ("aces", 1, "meld", ["loba"])
    assert puzzle.practises == ["ace"]
    assert puzzle.title == {"en": "Spades", "fa": "پیک‌ها"}
    assert puzzle.note["en"] == ["Try ", {"cards": "AS 2S 3S 4S"}, " instead."]


@pytest.mark.parametrize(
    "saved",
    [
        SOUND.replace("\n", "\r\n").encode("utf-8-sig"),
        SOUND.encode("utf-16"),
        edited("level: 1", 'level: "1"', "en: Try", "en: >\n    Try\n   ", "KS AS 2S 3S", "k♠, a♠, 2♠, 3♠"),
    ],
)
def test_how_the_file_was_saved_makes_no_difference(load, saved):
    plain, other = (load({"spades.yaml": text})[0]["spades"] for text in (SOUND, saved))
    assert (other.level, other.title, other.note) == (plain.level, plain.title, plain.note)
    assert other.exercise.question.position == plain.exercise.question.position


AS_CONTRACT = ("kind: meld", "kind: contract", "theme: aces", "theme: contracts")
LEGAL = ("answer: wraps", "answer: legal", "mistake: legal", "mistake: illegal")


@pytest.mark.parametrize(
    ("changes", "line", "cause"),
    [
        (("answer: wraps", "answer: legal"), 5, "the engine refuses this answer"),
        (("mistake: legal", "mistake: illegal"), 6, "nothing wrong with this mistake"),
        (("mistake: legal\n", ""), 1, "“mistake” is missing"),
        (("cards: KS AS 2S 3S", "cards: KS KS KS", "wraps", "illegal"), 1, "play cannot reach"),
        (
            (*AS_CONTRACT, *LEGAL, "cards: KS AS 2S 3S", "round: 1\nmelds: [5S 5H 5D, 5C 5C 5H]"),
            1,
            "twin-melds",
        ),
        (("cards: KS", "cards: XS"), 4, "XS"),
        (("kind: meld", "kind: fits"), 3, "“fits” is not a puzzle’s kind"),
        (("theme: aces", "theme: ace"), 1, "“ace” is not a puzzle’s theme"),
        (("theme: aces", "theme: points"), 1, "practises no rule of the theme “points”. It fits: aces"),
        (("theme: aces\n", ""), 1, "“theme” is missing"),
        (("level: 1", "level: 5"), 2, "Choose from: 1, 2, 3, 4"),
        (("level: 1", "level: 2"), 2, "this puzzle is of level 1"),
        (("level: 1", "level: 4"), 2, "the obvious way must fail"),
        (("level: 1", "level: 1\nrelies_on: [aces]"), 3, "there is no rule “aces”"),
        (("level: 1", "level: true"), 2, "Choose from: 1, 2, 3"),
        (("level: 1", "level: 1\nlevle: 2"), 3, "levle"),
        (("  fa: پیک‌ها\n", ""), 7, "“title” has no translation for “fa”"),
        (("  fa: پیک‌ها\n", "  fa: پیک‌ها\n  es: Picas\n"), 10, "there is no language “es”"),
        (("  fa: پیک‌ها", "  fa:"), 9, "“title” needs a text for “fa”"),
        (("title:\n  en: Spades\n  fa: پیک‌ها", "title: Spades"), 7, "an indented line for each language"),
        (("en: Spades", "en: The `AS`"), 8, "a title is plain text"),
        (("Try `AS 2S", "Try `AS 1S"), 11, "“1S” is not a card"),
        (("4S` instead", "4S instead"), 11, "not closed"),
        (("instead", "{card}"), 11, "no facts to fill in"),
        (("به‌جایش `AS 2S 3S 4S` را امتحان کنید.", "Try `AS` instead."), 12, "a copy of the one at"),
        (("instead.", "this: it works."), 11, "not valid YAML"),
    ],
)
def test_a_fault_is_told_once_with_its_line(load, changes, line, cause):
    _, problems = load({"spades.yaml": edited(*changes)})
    assert [(name, at) for name, at, _ in problems] == [("spades.yaml", line)]
    assert cause in problems[0][2]


@pytest.mark.parametrize(("level", "is_taken"), [(1, True), (2, False), (4, True)])
def test_a_decision_of_the_top_level_may_keep_the_level_of_its_ideas(load, level, is_taken):
    text = (CONTENT / "puzzles/one-more-eight.yaml").read_text(encoding="utf-8")
    loaded, _ = load({"eight.yaml": text.replace("level: 4", f"level: {level}")})
    assert [puzzle.level for puzzle in loaded.values()] == [level] * is_taken


def test_all_the_faults_of_a_file_are_told_together(load):
    loaded, problems = load({"a.yaml": edited("level: 1", "level: 9", "wraps", "legal", "en: Spades", "en:")})
    assert not loaded
    assert sorted(line for _, line, _ in problems) == [2, 5, 8]


@pytest.mark.parametrize("name", ["Spades", "two words", "a--b", "-a", "a_b", "پیک", "a.b", "x" * 61])
def test_a_slug_must_suit_an_address(load, name):
    loaded, problems = load({f"{name}.yaml": SOUND})
    assert not loaded
    assert "becomes the puzzle’s address" in problems[0][2]


def test_a_misnamed_file_is_not_passed_over_but_an_editors_litter_is(load):
    _, problems = load(
        {"a.yml": SOUND, "b.yaml.txt": SOUND, ".c.yaml.swp": "", "d.yaml~": "", "Thumbs.db": ""}
    )
    assert [name for name, _, _ in problems] == ["a.yml", "b.yaml.txt"]


OTHER_TITLES = ("Spades", "Hearts", "پیک‌ها", "دل‌ها")
OTHER_NOTES = ("instead", "next time", "به‌جایش", "این بار")


def test_the_same_position_in_another_suit_and_order_is_refused(load):
    twin = edited("KS AS 2S 3S", "2H 3H AH KH", *OTHER_TITLES, *OTHER_NOTES)
    _, problems = load({"a.yaml": SOUND, "b.yaml": twin})
    assert [(name, line) for name, line, _ in problems] == [("b.yaml", 1)]
    assert problems[0][2].startswith("apart from suits and order") and problems[0][2].endswith("a.yaml")


def test_a_copied_note_is_refused_though_its_cards_and_punctuation_differ(load):
    copy = edited("KS AS 2S 3S", "QS KS AS 2S", *OTHER_TITLES, "AS 2S 3S 4S", "JS", "instead.", "INSTEAD!")
    _, problems = load({"a.yaml": SOUND, "b.yaml": copy})
    assert [(name, line) for name, line, _ in problems] == [("b.yaml", 11), ("b.yaml", 12)]
    assert problems[0][2].endswith("a.yaml:11")


def test_a_copied_title_is_refused(load):
    _, problems = load({"a.yaml": SOUND, "b.yaml": edited("KS AS 2S 3S", "QS KS AS 2S", *OTHER_NOTES)})
    assert [(name, line) for name, line, _ in problems] == [("b.yaml", 8), ("b.yaml", 9)]


@pytest.mark.parametrize("kind", PUZZLE_KINDS)
def test_an_example_is_not_published_but_builds_once_copied(load, tmp_path, kind):
    examples = shutil.copytree(CONTENT / "puzzles" / EXAMPLES, tmp_path / "puzzles" / EXAMPLES)
    text = (examples / f"{kind}.yaml").read_text(encoding="utf-8")
    loaded, problems = load({"my-copy.yaml": text}, codes=yaml.safe_load(text)["title"])
    assert not problems
    assert {slug: puzzle.kind for slug, puzzle in loaded.items()} == {"my-copy": kind}


def test_no_released_slug_has_gone(puzzles):
    assert len(RELEASED) >= 120
    assert not set(RELEASED) - set(puzzles)


def test_puzzles_come_easiest_first_with_the_themes_mixed(puzzles):
    levels = [puzzle.level for puzzle in puzzles.values()]
    assert levels == sorted(levels)
    easy = [puzzle.theme for puzzle in puzzles.values() if puzzle.level == 1]
    assert easy[: len(set(easy))] == [theme for theme in THEMES if theme in easy]


def test_the_released_puzzles_cover_the_game(puzzles):
    released = [puzzles[slug] for slug in RELEASED]
    kinds = Counter(puzzle.kind for puzzle in released)
    assert all(kinds[kind] >= 10 for kind in set(PUZZLE_KINDS) - {"discard", "draw"})
    assert 2 * (kinds["meld"] + kinds["contract"]) >= len(released)
    assert {one.theme for one in released} >= set(THEMES) - {"decisions"}
    assert {(rules, one.level) for one in released for rules in one.rules} >= {
        (rules, level) for rules in PRESETS for level in LEVELS[:3]
    }


def test_there_are_plenty_of_decisions_and_of_puzzles_with_several_steps(puzzles):
    newer = [puzzle for slug, puzzle in puzzles.items() if slug not in RELEASED]
    assert sum(puzzle.kind in ("discard", "draw") for puzzle in newer) >= 30
    assert sum(puzzle.level == LEVELS[-1] for puzzle in newer) >= 30
    top = Counter(puzzle.kind for puzzle in newer if puzzle.level == LEVELS[-1])
    assert min(top["discard"], top["draw"]) >= 5
    draws = Counter(puzzle.exercise.question.answer() for puzzle in newer if puzzle.kind == "draw")
    assert 0.4 <= draws["take"] / draws.total() <= 0.6


@pytest.mark.parametrize("trait", ["kind", "theme", "level", "rules"])
def test_released_yes_or_no_puzzles_are_legal_about_half_the_time(puzzles, trait):
    asked = [puzzles[slug] for slug in RELEASED if puzzles[slug].kind in ("meld", "contract")]
    counts = Counter(str(getattr(puzzle, trait)) for puzzle in asked)
    legal = Counter(str(getattr(puzzle, trait)) for puzzle in asked if puzzle.exercise.question.legal)
    assert all(0.4 <= legal[value] / count <= 0.6 for value, count in counts.items()), (legal, counts)
