"""Turns an article into HTML for one page, and links the first use of each term to the glossary."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple
from urllib.parse import urlsplit

from markupsafe import Markup, escape

from loba.explain.blocks import Text
from loba_site.model.articles.article import Article
from loba_site.model.articles.script import Prose
from loba_site.model.articles.tree import Node
from loba_site.model.glossary import Glossary, Term
from loba_site.render.drawing import Drawing
from loba_site.source.problems import Place

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_INLINE = ("text", "code", "a", "em", "strong", "br", "img")
# Markdown's alignments are those of a left-to-right page.
_ALIGNMENTS = {"center": "centred", "right": "at-end"}


class Shown(NamedTuple):
    """One part of the page: prose, or what a "::" line places."""

    what: str
    argument: str
    item: object  # for prose, the tag and the HTML of each block
    text: Markup  # the prose, or the line's caption


Groups = list[tuple[str, list[Shown]]]


def grouped(parts: Sequence[Shown]) -> Groups:
    """Neighbours of one kind are laid out together."""
    return [(what, list(group)) for what, group in groupby(parts, lambda part: part.what)]


class Rendering:
    def __init__(self, article: Article, lang: str, draw: Drawing, glossary: Glossary) -> None:
        script = article.scripts[lang]
        self._lang, self._draw, self._glossary = script.language, draw, glossary
        self.terms: dict[str, Term] = {}  # those that are linked, by id
        self._borrowed = script.language != lang
        self._links_terms = not article.other_game
        self.slug = article.slug
        self.title = script.title
        self.summary = self._html(script.summary.children)
        if self._borrowed:
            self.summary = Markup('<bdi lang="{}">{}</bdi>').format(self._lang, self.summary)
        self.link_places: dict[str, Place] = {self._address(link): link.place for link in script.find("a")}
        shown = [
            self._prose(part.nodes)
            if isinstance(part, Prose)
            else Shown(part.what, part.argument, article.items[part[:2]], self._html(part.caption))
            for part in script.parts
            if isinstance(part, Prose) or part[:2] in article.items
        ]
        self.groups = grouped(shown)

    def _prose(self, nodes: Sequence[Node]) -> Shown:
        blocks = [(node.tag, self._html([node])) for node in nodes]
        return Shown("prose", "", blocks, Markup().join(html for _, html in blocks))

    def _html(self, nodes: Sequence[Node], link_terms: bool = True) -> Markup:
        html = Markup()
        for is_text, run in groupby(nodes, lambda node: node.tag in ("text", "code")):
            if is_text:
                text: Text = [node.text if node.tag == "text" else {"cards": node.text} for node in run]
                html += self._draw.text(
                    text, self._with_terms if link_terms and self._links_terms else escape
                )
            else:
                html += Markup().join(self._node(node, link_terms) for node in run)
        return html

    def _node(self, node: Node, link_terms: bool) -> Markup:
        tag, attributes = node.tag, dict(node.attributes)
        if tag in ("br", "hr"):
            return Markup("<{}>\n").format(tag)
        if tag == "a":
            attributes["href"] = self._address(node)
        elif "start" in attributes:
            attributes["start"] = str(int(attributes["start"]))
        elif alignment := _ALIGNMENTS.get(attributes.pop("align", "")):
            attributes["class"] = alignment
        if self._borrowed and tag in ("p", "ul", "ol", "table", *_HEADINGS):
            attributes |= {"lang": self._lang, "dir": "auto"}
        html = Markup("<{0}{1}>{2}{3}</{0}>").format(
            tag,
            Markup().join(Markup(' {}="{}"').format(*pair) for pair in attributes.items()),
            "\n" if node.children and node.children[0].tag not in _INLINE else "",
            self._html(node.children, link_terms and tag not in ("a", *_HEADINGS)),
        )
        if tag == "table":  # a wide one scrolls by itself, by keyboard too
            html = Markup('<div class="panel tabled written" tabindex="0">{}</div>').format(html)
        return html if tag in _INLINE else html + "\n"

    def _address(self, link: Node) -> str:
        """Authors write addresses from their language's home page."""
        written = link.attributes["href"]
        stays = urlsplit(written).scheme or written.startswith(("#", "//"))
        return written if stays else self._draw.home + written.lstrip("/")

    def _with_terms(self, text: str) -> Markup:
        html, position = Markup(), 0
        for term, start, end in self._glossary.uses(text, self._lang):
            if term.id not in self.terms:
                self.terms[term.id] = term
                html += Markup('{}<a class="term" href="{}glossary/#{}">{}</a>').format(
                    text[position:start], self._draw.home, term.id, text[start:end]
                )
                position = end
        return html + escape(text[position:])
