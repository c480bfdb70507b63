"""The pictures that a messenger shows with a link. They hold cards alone, so one serves every language."""

from collections.abc import Callable, Iterable
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from resvg_py import svg_to_bytes

from loba_site.render.art import draw
from loba_site.runtime import cache

WIDTH, HEIGHT = 1200, 630
# In the units of a card's drawing.
_CARD, _TALL, _BESIDE, _FANNED, _APART, _BELOW = 50, 70, 54, 23, 16, 12
_MOST_SIDE_BY_SIDE = 7
_TELL_EVERY = 50


class Scene(NamedTuple):
    lines: tuple[tuple[str, ...], ...]  # each line's groups of cards
    asks: bool = False  # it has a question mark


def drawing(scene: Scene) -> str:
    lines = [_laid_out(line) for line in scene.lines]
    widest = max(cards[-1][1] + _CARD for cards in lines)
    tall = len(lines) * (_TALL + _BELOW) - _BELOW
    room = WIDTH - 160 - (190 if scene.asks else 0)
    scale = min(room / widest, (HEIGHT - 140) / tall, 5.2)
    whole = widest * scale + (190 if scene.asks else 0)
    placed = [
        (name, x + (widest - cards[-1][1] - _CARD) / 2, number * (_TALL + _BELOW))
        for number, cards in enumerate(lines)
        for name, x in cards
    ]
    corner = (WIDTH - whole) / 2, (HEIGHT - tall * scale) / 2
    return draw("preview", placed, corner, scale, (WIDTH + whole) / 2 - 75 if scene.asks else None)


def _laid_out(groups: tuple[str, ...]) -> list[tuple[str, int]]:
    step = _BESIDE if len(" ".join(groups).split()) <= _MOST_SIDE_BY_SIDE else _FANNED
    cards, x = [], 0
    for group in groups:
        for name in group.split():
            cards.append((name, x))
            x += step
        x += _CARD + _APART - step
    return cards


def pictures(scenes: Iterable[Scene], progress: Callable[[str], None]) -> dict[Scene, Path]:
    """Each scene's PNG file, in a folder of the cache that is named for its hash."""
    drawings = {scene: drawing(scene) for scene in scenes}
    renderer, drawn = version("resvg-py"), 0

    def render(svg: str, folder: Path) -> None:
        nonlocal drawn
        if drawn % _TELL_EVERY == 0:
            progress(
                f"Drawing link previews, which later builds reuse: {len(found)} of {len(drawings)} ready"
            )
        drawn += 1
        (folder / "preview.png").write_bytes(svg_to_bytes(svg_string=svg, skip_system_fonts=True))

    found: dict[Scene, Path] = {}
    for scene, svg in drawings.items():
        entry = cache.cached("preview", cache.digest(svg, renderer), partial(render, svg))
        found[scene] = entry.folder / "preview.png"
    return found
