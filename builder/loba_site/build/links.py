"""Checks that every link in the rendered pages leads to a file, and to an anchor in it."""

import html
import posixpath
import re
from functools import cache
from urllib.parse import unquote, urlsplit

from loba_site.render.site import Page, Site
from loba_site.source.files import TEMPLATES
from loba_site.source.problems import Place

# The pages are our own, so attributes are always in double quotes and text never holds one.
_LINK = re.compile(r' (?:href|src)="([^"]*)"')
_ANCHOR = re.compile(r' id="([^"]*)"')


def check_links(site: Site) -> None:
    @cache
    def anchors(file: str) -> set[str]:
        return set(_ANCHOR.findall(site.pages[file].html)) if file in site.pages else set()

    @cache
    def target(folder: str, link: str) -> tuple[str | None, str]:
        """The file and anchor that a link names: "" for the same page, None for another site."""
        for root in (site.base_url, urlsplit(site.base_url).path) if site.base_url else ():
            if link.startswith(root) and not link.startswith("//"):
                folder, link = "", "./" + link.removeprefix(root)
        parts = urlsplit(link)
        if parts.scheme or parts.netloc:
            return None, ""
        path = unquote(parts.path)
        if path.endswith("/"):
            path += "index.html"
        return path and posixpath.normpath(posixpath.join(folder, path)), unquote(parts.fragment)

    # One line can make a link in every language, and is still one fault.
    broken: dict[tuple[Place, str], str] = {}
    for name, page in site.pages.items():
        folder = posixpath.dirname(name)
        parent = posixpath.dirname(folder)
        for link in map(html.unescape, set(_LINK.findall(page.html))):
            # Pages side by side share most of their links, which are then worked out once.
            climbs = folder and link.startswith("../")
            file, anchor = target(parent, link[1:]) if climbs else target(folder, link)
            if file is None or file in site.unrendered:
                continue
            if file and file not in site.files:
                cause = f"the site has no “{file}”"
            elif anchor and anchor not in anchors(file or name):
                cause = f"“{file or name}” has no “#{anchor}”"
            else:
                continue
            broken.setdefault((_written_at(page, link), link), cause)
    for (place, _), cause in broken.items():
        site.problems.add(place, f"broken link: {cause}")


def _written_at(page: Page, link: str) -> Place:
    """Where an author wrote the link, or else the line of the template that seems to make it."""
    if link in page.link_places:
        return page.link_places[link]
    tail = link.lstrip("./")
    for template in (TEMPLATES / page.template, TEMPLATES / "layouts/base.html"):
        for number, line in enumerate(template.read_text(encoding="utf-8").splitlines(), 1):
            if tail and tail in line:
                return Place(template, number)
    return Place(TEMPLATES / page.template)
