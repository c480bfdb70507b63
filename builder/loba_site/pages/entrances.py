"""The two pages that belong to no language: the root, and the page for a wrong address."""

import base64
import hashlib
from urllib.parse import urlsplit

from markupsafe import Markup

from loba_site.render.site import Site


def add(site: Site) -> None:
    site.add_root_page("pages/entrance.html", "index.html", root="./", lost=False, inline=None)
    # A host shows this page at any depth, and perhaps on a second domain, so it looks for the site's root.
    finder = _inline_script(site.assets.embedded["find-root.js"])
    root = urlsplit(site.base_url).path if site.base_url else "./"
    site.add_root_page("pages/entrance.html", "404.html", root=root, lost=True, inline=finder)


def _inline_script(text: str) -> dict[str, str]:
    """A script's text, and the hash by which the content policy allows it."""
    sha256 = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
    return {"text": Markup(text), "hash": f"sha256-{sha256}"}
