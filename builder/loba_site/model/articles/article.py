"""Reads one article's folder, and holds what each language places against what the folder defines."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from loba.explain.blocks import faces
from loba.explain.errors import explain_error
from loba.rules.cards import unspell
from loba.rules.errors import CannotJudge
from loba.rules.meld_verdict import lying_meld
from loba.rules.rule_sets import DEFAULT_RULE_SET, PRESETS
from loba.rules.rulebook import RULINGS
from loba_site.model.articles.script import Placement, Script, read_script
from loba_site.model.articles.steps import read_steps
from loba_site.model.drafts import Drafts, borrowed, marked
from loba_site.model.figures import article_figures
from loba_site.model.gains import Gain
from loba_site.model.languages import Language, lender
from loba_site.model.questions import author_words, read_example, read_exercise, told
from loba_site.model.rule_positions import read_contrast
from loba_site.source.fields import Reader
from loba_site.source.files import visible
from loba_site.source.names import known_cards, unknown
from loba_site.source.problems import Place, Problems

DATA_KEYS = ("examples", "exercises", "round")

# What a "::" line can place, where the choice is fixed. article.html draws each.
_FIXED: dict[str, Collection[str]] = {
    "ruling": RULINGS,
    "table": [f"{table} {rules}" for table in ("contracts", "points") for rules in PRESETS],
    "picture": ["seats"],
}
_PLACEABLE = ("row", "meld", "example", "contrast", "exercise", "step", "gain", *_FIXED)
_UNCAPTIONED = ("example", "exercise", "table", "picture")

Key = tuple[str, str]  # what a line places, and its argument


@dataclass(frozen=True)
class Article:
    slug: str
    scripts: Mapping[str, Script]  # by language; one that is missing or cannot be read is borrowed
    items: Mapping[Key, object]  # what each line places; a faulty one is left out
    other_game: bool = False  # the glossary's meanings do not hold in it

    def placed(self, what: str) -> list[str]:
        """The arguments of one kind of line, in order of appearance."""
        return [argument for kind, argument in self.items if kind == what]


def read_article(
    folder: Path,
    fields: Reader,
    languages: Mapping[str, Language],
    left_out: Drafts,
    gains: Mapping[str, Gain],
) -> Article:
    problems = fields.problems
    defined, places = _read_data(fields)
    defined |= {("gain", habit): gain for habit, gain in gains.items()}
    scripts = {}
    for code, language in languages.items():
        file = folder / f"{code}.md"
        if not file.exists():
            problems.add_gap(fields.place, f"this page has no translation in {Place(file).name}", code)
        elif script := read_script(file, article_figures(language.words), problems):
            scripts[code] = script
    for file in visible(folder, "*.md"):
        if file.stem not in languages and not left_out.hold(file):
            problems.add(Place(file), unknown("language", file.stem, languages))

    items: dict[Key, object] = {}
    faulty: set[Key] = set()
    for script in scripts.values():
        for placement in script.placements:
            key = (placement.what, placement.argument)
            _check_caption(placement, problems)
            if (item := _resolve(placement, defined, problems)) is None:
                faulty.add(key)
            else:
                items[key] = item
        _check_each_placed_once(script, places, problems)
    _check_languages_agree(list(scripts.values()), faulty | set(places), problems)
    if fields.record.get("draft") is True:
        scripts = {code: script._replace(title=marked(script.title)) for code, script in scripts.items()}
    if scripts:
        lent = scripts[lender(scripts)]
        lent = lent._replace(title=borrowed(lent.title, lent.language))
        scripts = {code: scripts.get(code, lent) for code in languages}
    return Article(folder.name, scripts, items, fields.flag("other_game", default=False))


def _read_data(fields: Reader) -> tuple[dict[Key, object], dict[Key, Place]]:
    """What the data file defines (None for what is faulty), and where."""
    defined: dict[Key, object] = {}
    places: dict[Key, Place] = {}
    for what, read in (("example", read_example), ("contrast", read_contrast), ("exercise", read_exercise)):
        listed = fields.part(f"{what}s") if f"{what}s" in fields else None
        for name, position in listed.by_id() if listed else ():
            item = read(position.record, fields.problems)
            defined[what, name], places[what, name] = item, position.place
            for ruling in item.question.disputed() if item and what == "exercise" else ():
                cause = f"the answer hangs on “{ruling}”, a ruling that tables may dispute"
                fields.problems.add(position.place, cause)
    if "round" in fields and (round := fields.part("round")):
        for name, step in read_steps(round).items():
            defined["step", name], places["step", name] = step, round.record["steps"].at(name)
    return defined, places


def _resolve(placement: Placement, defined: Mapping[Key, object], problems: Problems) -> object:
    """What a line places, or None if it, or what it names, is faulty."""
    what, argument, _, place = placement
    if what not in _PLACEABLE:
        problems.add(place, unknown("kind of line", f"::{what}", [f"::{name}" for name in _PLACEABLE]))
    elif not argument:
        problems.add(place, f"say what “::{what}” should place")
    elif what in ("row", "meld"):
        return _pictured(placement, problems)
    elif isinstance(gain := defined.get((what, argument)), Gain) and not gain.is_clear:
        problems.add(place, f"the gain of “{argument}” is not clear of zero; leave this tip out")
    elif (what, argument) in defined:
        return defined[what, argument]
    elif argument in _FIXED.get(what, ()):
        return argument
    else:
        names = _FIXED.get(what) or [name for kind, name in defined if kind == what]
        problems.add(place, unknown(what, argument, names))
    return None


def _pictured(placement: Placement, problems: Problems) -> object:
    cards = unspell(known_cards(placement.argument, placement.place, problems))
    try:
        return (
            faces(lying_meld(cards, PRESETS[DEFAULT_RULE_SET]) if placement.what == "meld" else cards)
            if cards
            else None
        )
    except CannotJudge as error:
        why = told(explain_error(error, author_words()).blocks())
        problems.add(placement.place, f"{why} To picture any cards, use “::row”.")
        return None


def _check_caption(placement: Placement, problems: Problems) -> None:
    if placement.what in _UNCAPTIONED and placement.caption:
        problems.add(placement.place, f"“::{placement.what}” takes no caption; write a paragraph before it")
    elif placement.what == "ruling" and not placement.caption:
        problems.add(placement.place, f"state the ruling after a bar: “{placement} | …”")
    elif placement.what == "gain" and not placement.caption:
        problems.add(placement.place, f"say after a bar what was compared: “{placement} | …”")


def _check_each_placed_once(script: Script, places: Mapping[Key, Place], problems: Problems) -> None:
    for key, place in places.items():
        lines = [placement for placement in script.placements if placement[:2] == key]
        if not lines:
            cause = f"{Place(script.file).name} has no line “::{' '.join(key)}”"
            problems.add_gap(place, cause, script.language)
        for repeat in lines[1:]:
            problems.add(repeat.place, f"“{repeat}” is already on line {lines[0].place.line}")


def _check_languages_agree(scripts: list[Script], reported: Collection[Key], problems: Problems) -> None:
    """Every language shows the same pictures and states the same rulings."""
    for script in scripts:
        for other in scripts:
            lacking = Counter(map(str, script.placements)) - Counter(map(str, other.placements))
            for placement in script.placements:
                if lacking[str(placement)] and placement[:2] not in reported:
                    cause = f"{Place(other.file).name} has no line “{placement}”"
                    problems.add_gap(placement.place, cause, other.language)
