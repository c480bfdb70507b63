"""puzzles/: the trainer and each written puzzle; themes/, which lists them; and progress/."""

import json
from pathlib import Path

from loba.generator import PRACTISED_RULES
from loba.generator.daily import DAILY_LEVELS
from loba.generator.recipes import RECIPES
from loba.practice.review import lesson_link
from loba.quiz import KINDS, PUZZLE_KINDS
from loba.quiz.puzzles.levels import LEVELS
from loba.quiz.puzzles.skills import SLIPS, skill_of, slip_in
from loba.rules.errors import Json
from loba.rules.rule_sets import PRESETS
from loba.rules.rulebook import THEMES
from loba_site.model.languages import Language
from loba_site.model.puzzles import Puzzle
from loba_site.pages.progress import add_progress
from loba_site.render.compact import compact_json
from loba_site.render.site import Site

# The rules that a learner can master, by theme: those of which there is no end of puzzles.
_TRACKED = {theme: [rule for rule in rules if rule in PRACTISED_RULES] for theme, rules in THEMES.items()}
SCHEME = {"levels": LEVELS, "rules": [rule for rules in _TRACKED.values() for rule in rules]}
_MENU = {
    "theme": [*THEMES],
    "level": LEVELS,
    "rules": [*PRESETS],
    "kind": PUZZLE_KINDS,
    "rule": SCHEME["rules"],
}
# What the generator can make, by the same names, so that the filters offer nothing else.
_STOCK = [
    {
        "theme": [recipe.theme],
        "level": recipe.levels,
        "rules": recipe.rule_sets,
        "kind": [recipe.kind],
        "rule": recipe.practises if recipe.for_rule else (),
        "unasked": recipe.for_theme,
    }
    for recipe in RECIPES
    if recipe.rule_sets
]
_LINK_FIELDS = {"puzzle", "daily", "number", *(name for kind in PUZZLE_KINDS for name in KINDS[kind].fields)}
_TABS = {"train": "puzzles/", "daily": "puzzles/?daily", "all": "themes/", "progress": "progress/"}


def add(site: Site) -> None:
    # A theme is pictured as the lesson that teaches its first rule is.
    of_rule = {rule: lesson.emblem for lesson in site.content.course.lessons for rule in lesson.rules}
    emblems = {theme: of_rule.get(rules[0], "") for theme, rules in THEMES.items()}
    for language in site.languages:
        bank = [
            _entry(puzzle, language) | facts
            for puzzle, facts in zip(site.content.puzzles.values(), _judged(site, language), strict=True)
        ]
        _add_trainer(site, language, bank)
        by_theme = {theme: [entry for entry in bank if entry["theme"] == theme] for theme in THEMES}
        site.add_page(
            "pages/themes.html", language, "themes/", by_theme=by_theme, total=len(bank), emblems=emblems
        )
        add_progress(site, language, tracked=_TRACKED, scheme=SCHEME, emblems=emblems)


def _add_trainer(site: Site, language: Language, bank: list[Json]) -> None:
    """One file holds every written puzzle, so that the trainer moves on without loading a page."""
    # gzip looks back only 32 kB, so with like beside like the file is a quarter smaller.
    by_kind = sorted(
        ({"place": place, **entry} for place, entry in enumerate(bank)),
        key=lambda entry: (entry["question"]["position"]["kind"], entry["skill"], entry["theme"]),
    )
    words, file = language.words, compact_json({"puzzles": by_kind, "stock": _STOCK})
    setup = {
        "bank": site.add_hashed("text", f"{language.code}-puzzles.json", file),
        "scheme": SCHEME,
        "menu": _MENU,
        "fields": sorted(_LINK_FIELDS),
        "dailyLevels": DAILY_LEVELS,
        # A decision is taught where the same slip at the table is.
        "taught": {slip: lesson_link(slip, words) for slip in SLIPS},
        "title": words.plain("puzzles.title"),
        "titled": site.listings.titled(language, "{title}", "search.titled_in.puzzles"),
        "tabs": [
            {"name": name, "address": address, "label": words.plain(f"puzzles.tab.{name}")}
            for name, address in _TABS.items()
        ],
    }
    slugs = [entry["slug"] for entry in bank]
    site.add_page("pages/trainer.html", language, "puzzles/", puzzle=None, following=slugs[:1], setup=setup)
    for place, entry in enumerate(bank, 1):
        path = f"puzzles/{entry['slug']}/"
        following = slugs[place : place + 1]
        draft = site.content.puzzles[entry["slug"]].draft
        site.add_page(
            "pages/trainer.html", language, path, puzzle=entry, following=following, draft=draft, setup=setup
        )
        site.stand_ins[f"{language.code}/{path}"] = f"{language.code}/puzzles/?written={entry['slug']}"


def _entry(puzzle: Puzzle, language: Language) -> Json:
    """What domain/trainer/puzzle.ts calls a `Written`."""
    return {
        "slug": puzzle.slug,
        "title": puzzle.title[language.code],
        "theme": puzzle.theme,
        "level": puzzle.level,
        "ruleSets": puzzle.rules,
        "skill": skill_of(puzzle.exercise.question),
        "slip": slip_in(puzzle.exercise.question),
        "reliesOn": puzzle.relies_on,
        "note": puzzle.note[language.code],
    }


def _judged(site: Site, language: Language) -> list[Json]:
    """The rest of each entry: a quarter of a build's work, which only the engine and the cards change."""
    puzzles = site.content.puzzles.values()

    def make(folder: Path) -> None:
        facts = [
            {"fits": each.fits, "swayedBy": each.swayed_by, "question": each.exercise.shown(language)}
            for each in puzzles
        ]
        (folder / "facts.json").write_text(compact_json(facts), "utf-8")

    asked = compact_json([(each.exercise.question.position, each.relies_on) for each in puzzles])
    folder = site.once_for_engine("puzzles", make, language.code, asked, Path(__file__).read_bytes())
    return list(json.loads((folder / "facts.json").read_bytes()))
