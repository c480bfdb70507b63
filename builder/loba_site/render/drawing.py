"""Draws the engine's blocks as HTML. app/ui/cards.tsx and blocks.tsx make the same markup in the browser."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache

from markupsafe import Markup, escape

from loba.explain.blocks import Block, Face, Text
from loba.explain.words import Words
from loba.rules.cards import BY_NAME
from loba.rules.errors import Json
from loba.rules.rulebook import RULINGS
from loba.rules.runs import STRAIGHT

_NOTHING = Markup()
_OPENING = re.compile(r"[(\[«“‘]+\Z")
_CLOSING = re.compile(r"\A[.,:;!?…،؛؟)\]»”’]+")


def rule_links(lesson_of: Mapping[str, str]) -> dict[str, Json]:
    """For each rule: its lesson, from a language's home, and whether it is a ruling of our own."""
    return {rule: {"lesson": f"learn/{slug}/", "ruling": rule in RULINGS} for rule, slug in lesson_of.items()}


# The same few hundred pieces fill every page, and drawing them afresh would be a fifth of the build.
@cache
def _icon(name: str) -> Markup:
    return Markup('<span class="icon i-{}" aria-hidden="true"></span>').format(name)


@lru_cache(maxsize=1024)
def _chip(words: Words, name: str) -> Markup:
    rank, suit = ("", name) if name == "JK" else (name[:-1], name[-1])
    return Markup('<span class="chip s-{}" role="img" aria-label="{}">{}{}</span>').format(
        suit, words.card_name(name), rank or name, _icon(suit)
    )


@lru_cache(maxsize=4096)
def _face(words: Words, card: str, stands_for: str | None, note: str | None, mark: str | None) -> Markup:
    label, caption = words.card_name(card), _NOTHING
    if stands_for:
        is_card = stands_for in BY_NAME
        name = words.card_name(stands_for) if is_card else words.rank(stands_for)
        label = words.plain("cards.stands_for", card=name)
        caption = Markup("={}").format(_chip(words, stands_for) if is_card else stands_for)
    if note:
        caption = Markup("{}").format(note)
    direction = Markup(' dir="auto"') if note else ""
    details = [label, note, mark and words.messages[f"cards.mark.{mark}"]]
    return Markup(
        '<span class="face{}" role="img" aria-label="{}"><span class="card c-{}"></span>{}{}</span>'
    ).format(
        f" is-{mark}" if mark else "",
        words.messages["language.comma"].join(filter(None, details)),
        card,
        Markup('<span class="badge">{}</span>').format(_icon(mark)) if mark else "",
        Markup('<span class="caption"{}>{}</span>').format(direction, caption) if caption else "",
    )


@lru_cache(maxsize=4096)
def _chips(words: Words, cards: str) -> Markup:
    return _span("chips", "".join(_chip(words, name) for name in cards.split()))


@lru_cache(maxsize=1024)
def _cite(words: Words, home: str, rule: str, is_ruling: bool, lesson: str | None) -> Markup:
    say = words.messages
    return Markup('<p class="cite">{}<a href="{}rules/#{}">{}</a>{}{}</p>').format(
        _icon("rules"),
        home,
        rule,
        say[f"rule.{rule}"],
        Markup('<span class="tag">{}</span>').format(say["cite.ruling"]) if is_ruling else "",
        Markup('<a href="{}{}">{}</a>').format(home, lesson, say["cite.lesson"]) if lesson else "",
    )


def _span(classes: str, html: str) -> Markup:
    """Cards that are already drawn, as one left-to-right run."""
    return Markup(f'<span class="{classes}" dir="ltr">{html}</span>')


def _cut(parts: Text, at: int, punctuation: re.Pattern[str]) -> str:
    """Takes the punctuation off the part at this place, if it is words."""
    part = parts[at] if 0 <= at < len(parts) else None
    if not isinstance(part, str) or not (found := punctuation.search(part)):
        return ""
    parts[at] = punctuation.sub("", part)
    return found[0]


class Drawing:
    """Draws for one page. `home` leads from it to its language's home, and `path` leads back."""

    def __init__(self, words: Words, home: str, rules: Mapping[str, Json], path: str = "") -> None:
        self.words = words
        self.home = home
        self.rules = rules
        self.path = path

    def icon(self, name: str) -> Markup:
        return _icon(name)

    def chips(self, cards: str) -> Markup:
        """Cards inside a sentence. The whole row is one left-to-right run."""
        return _chips(self.words, cards)

    def text(self, text: Text, draw_words: Callable[[str], Markup] = escape) -> Markup:
        """A line may break on either side of cards, so the punctuation that touches them is tied to them."""
        if len(text) == 1 and isinstance(text[0], str):
            return draw_words(text[0])
        parts, drawn = list(text), {}
        for at, part in enumerate(parts):
            if isinstance(part, str):
                continue
            if "cards" not in part:
                drawn[at] = Markup("<bdi>{}</bdi>").format(part["typed"])
                continue
            before, after = _cut(parts, at - 1, _OPENING), _cut(parts, at + 1, _CLOSING)
            drawn[at] = self.chips(part["cards"])
            if before or after:
                drawn[at] = Markup(f'<span class="tied">{before}{drawn[at]}{after}</span>')
        return _NOTHING.join(
            draw_words(part) if isinstance(part, str) else drawn[at] for at, part in enumerate(parts)
        )

    def face(self, face: Face) -> Markup:
        return _face(self.words, face["card"], face.get("as"), face.get("note"), face.get("mark"))

    def row(self, faces: str | list[Face]) -> Markup:
        """Pictured cards, from faces or canonical text. A long row fans out, unless it has captions."""
        shown: list[Face] = [{"card": name} for name in faces.split()] if isinstance(faces, str) else faces
        wrap = len(shown) > STRAIGHT.longest or any("note" in face for face in shown)
        return _span("row wrap" if wrap else "row", "".join(map(self.face, shown)))

    def blocks(self, blocks: Iterable[Block]) -> Markup:
        return Markup("".join(map(self._block, blocks)))

    def _block(self, block: Block) -> str:
        """Every part is escaped already. `Markup.format` would take a tenth of the build to check again."""
        if "say" in block:
            return f'<p class="{escape(block.get("tone", "say"))}">{self.text(block["say"])}</p>'
        if "row" in block:
            label = f'<span class="label">{self.text(block["label"])}</span>' if "label" in block else ""
            return f'<div class="shown">{label}{self.row(block["row"])}</div>'
        return self.cite(block["rule"])

    def cite(self, rule: str) -> Markup:
        """Links to a rule, and to its lesson unless that is this page."""
        if rule not in self.rules:  # no lesson teaches it, which the build reports
            return _NOTHING
        lesson = self.rules[rule]["lesson"]
        return _cite(
            self.words, self.home, rule, self.rules[rule]["ruling"], None if lesson == self.path else lesson
        )
