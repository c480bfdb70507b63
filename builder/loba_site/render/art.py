"""Turns the drawings in templates/art into styles.

As backgrounds in the one stylesheet, cards cost no request and no bytes in a page, and show from `file://`.
"""

from urllib.parse import quote

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from loba.rules.cards import NAMES, SUITS
from loba_site.source.files import TEMPLATES

_ART = TEMPLATES / "art"


def draw(drawing: str, *arguments: object) -> str:
    svg: str = getattr(_environment.get_template("drawings.svg").module, drawing)(*arguments)
    return " ".join(svg.split()).replace("> <", "><")


def _url(svg: str) -> str:
    return 'url("data:image/svg+xml,' + quote(svg.replace('"', "'"), safe=" '=/:,()<>") + '")'


def art_css() -> str:
    icons = yaml.safe_load((_ART / "icons.yaml").read_text(encoding="utf-8"))
    return "\n".join(
        [
            *(f".c-{name}{{background-image:{_url(draw('card', name))}}}" for name in NAMES),
            f".c-back{{background-image:{_url(draw('back'))}}}",
            *(f".i-{suit}{{--icon:{_url(draw('pip', suit))}}}" for suit in (*SUITS, "JK")),
            *(f".i-{name}{{--icon:{_url(draw('icon', path))}}}" for name, path in icons.items()),
        ]
    )


def favicon() -> str:
    return draw("favicon")


_environment = Environment(loader=FileSystemLoader(_ART), autoescape=True, undefined=StrictUndefined)
