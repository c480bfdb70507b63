"""The two pages that belong to no language: the root, and the page for a wrong address."""

import base64
import hashlib

from markupsafe import Markup

from loba_site.render.site import Site
from loba_site.source.files import TEMPLATES


def add(site: Site) -> None:
    site.add_root_page("pages/entrance.html", "index.html", root="./", lost=False, inline=None)
    # A host shows this page at any depth. Without a base URL it has to look for the site's root.
    finder = None if site.base_url else _inline_script(site.assets.embedded["find-root.js"])
    site.add_root_page(
        "pages/entrance.html", "404.html", root=site.base_url or "./", lost=True, inline=finder
    )
    if site.base_url:
        site.files["preview.png"] = TEMPLATES / "art" / "preview.png"


def _inline_script(text: str) -> dict[str, str]:
    """A script's text, and the hash by which the content policy allows it."""
    sha256 = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
    return {"text": Markup(text), "hash": f"sha256-{sha256}"}
