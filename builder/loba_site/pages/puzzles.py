"""puzzles/: the trainer and each written puzzle; themes/, which lists them; and progress/."""

from loba.generator import PRACTISED_RULES
from loba.generator.daily import DAILY_LEVELS
from loba.practice.review import lesson_link
from loba.quiz import PUZZLE_KINDS
from loba.quiz.puzzles.levels import LEVELS
from loba.rules.errors import Json
from loba.rules.rulebook import THEMES
from loba_site.model.languages import Language
from loba_site.model.puzzles import Puzzle
from loba_site.pages.progress import add_progress
from loba_site.render.compact import compact_json
from loba_site.render.site import Site

# The rules that a learner can master, by theme: those of which there is no end of puzzles.
_TRACKED = {theme: [rule for rule in rules if rule in PRACTISED_RULES] for theme, rules in THEMES.items()}
_SCHEME = {"levels": LEVELS, "rules": [rule for rules in _TRACKED.values() for rule in rules]}
# A decision is taught where the same mistake at the table is.
_AS_FINDING = {"discard": "few_outs", "draw": "passed_useful_discard"}


def add(site: Site) -> None:
    # A theme is pictured as the lesson that teaches its first rule is.
    of_rule = {rule: lesson.emblem for lesson in site.content.course.lessons for rule in lesson.rules}
    emblems = {theme: of_rule.get(rules[0], "") for theme, rules in THEMES.items()}
    for language in site.languages:
        bank = [_entry(puzzle, language) for puzzle in site.content.puzzles.values()]
        _add_trainer(site, language, bank)
        by_theme = {theme: [entry for entry in bank if entry["theme"] == theme] for theme in THEMES}
        site.add_page(
            "pages/themes.html", language, "themes/", by_theme=by_theme, total=len(bank), emblems=emblems
        )
        add_progress(site, language, tracked=_TRACKED, scheme=_SCHEME, emblems=emblems)


def _add_trainer(site: Site, language: Language, bank: list[Json]) -> None:
    """One file holds every written puzzle, so that the trainer moves on without loading a page."""
    shared = {
        "bank": site.add_hashed("text", f"{language.code}-puzzles.json", compact_json(bank)),
        "scheme": _SCHEME,
        "themes": THEMES,
        "kinds": PUZZLE_KINDS,
        "daily_levels": DAILY_LEVELS,
        "taught": {kind: lesson_link(code, language.words) for kind, code in _AS_FINDING.items()},
    }
    slugs = [entry["slug"] for entry in bank]
    site.add_page("pages/trainer.html", language, "puzzles/", puzzle=None, following=slugs[:1], **shared)
    for place, entry in enumerate(bank, 1):
        path = f"puzzles/{entry['slug']}/"
        following = slugs[place : place + 1]
        draft = site.content.puzzles[entry["slug"]].draft
        site.add_page(
            "pages/trainer.html", language, path, puzzle=entry, following=following, draft=draft, **shared
        )
        site.stand_ins[f"{language.code}/{path}"] = f"{language.code}/puzzles/?written={entry['slug']}"


def _entry(puzzle: Puzzle, language: Language) -> Json:
    """What features/trainer/bank.ts calls a `Written`."""
    return {
        "slug": puzzle.slug,
        "title": puzzle.title[language.code],
        "theme": puzzle.theme,
        "level": puzzle.level,
        "ruleSets": puzzle.rules,
        "suits": puzzle.suits,
        "note": puzzle.note[language.code],
        "question": puzzle.exercise.shown(language),
    }
