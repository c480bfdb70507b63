"""The build: read and check everything, render it in memory, and only then write."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from loba_site.build.links import check_links
from loba_site.build.output import claim, publish
from loba_site.build.remaining import remaining
from loba_site.model.content import load_content
from loba_site.pages import SECTIONS
from loba_site.render.site import Site
from loba_site.runtime import RuntimeSetupError, prepare
from loba_site.source.files import CONTENT
from loba_site.source.problems import BuildError, Problems, counted


@contextmanager
def _seldom_collecting() -> Iterator[None]:
    """A build keeps nearly all that it makes, so the usual search for garbage finds little."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@_seldom_collecting()
def build_site(
    out: Path,
    base_url: str | None = None,
    content: Path = CONTENT,
    progress: Callable[[str], None] = lambda step: None,
    *,
    preview: bool = False,
) -> None:
    """Write the site to `out`, or raise BuildError and leave what is there.

    Only a `preview` holds the drafts, and it has no pictures for links. The drafts' problems are told,
    and stop no build.
    """
    started = time.perf_counter()
    claim(out)
    problems, in_drafts = Problems(), Problems()
    progress("Checking the content with the engine…")
    published = load_content(content, problems)
    base_url = base_url or published.owner.base_url
    try:
        runtime = prepare(progress)
        unfilled = Site(published, runtime, base_url, problems)
        if base_url and not preview and not problems.found:
            unfilled.files |= unfilled.listings.draw_pictures(progress)
    except RuntimeSetupError as error:
        problems.stop_if_any()
        raise BuildError(str(error)) from error

    progress("Rendering pages…")
    site = _render(unfilled)
    problems.stop_if_any()
    if published.drafts:
        # What is published is sound, so any problem from here on comes of a draft.
        everything = load_content(content, in_drafts, with_drafts=True)
        if preview:
            site = _render(Site(everything, runtime, base_url, in_drafts))
        count = counted(len(published.drafts), "draft")
        progress(f"Showing {count}:" if preview else f"Left out {count}, which `loba serve` shows:")
        progress("\n".join(remaining(everything, in_drafts, in_detail=preview)))

    publish(site.files, out)
    progress(f"Wrote {len(site.pages)} pages to {out} in {time.perf_counter() - started:.1f} s.")


def _render(site: Site) -> Site:
    for add_section in SECTIONS:
        add_section(site)
    check_links(site)
    return site
