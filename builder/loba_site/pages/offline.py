"""What lets the site be installed and used with no network: web manifests and the service worker."""

import hashlib
import json
import posixpath
import zlib
from collections.abc import Iterator
from pathlib import Path

from loba_site.render.compact import compact_json
from loba_site.render.listing import PICTURES, USUAL_PICTURE
from loba_site.render.site import Site

_FELT, _PAPER = "#0d3b2d", "#f6f1e6"

# These are for hosts and crawlers. No reader opens them by name.
_NOT_SAVED = ("404.html", "sitemap.xml", "robots.txt", USUAL_PICTURE, PICTURES)


def add_app(site: Site) -> None:
    """A web manifest for each language, and the page that stands in for one that is not saved."""
    icons = {size: "../" + site.assets.address(f"icon-{size}.png") for size in (192, 512)}
    for language in site.languages:
        manifest = {
            "name": site.listings.name(language),
            "description": language.words.plain("site.tagline"),
            "lang": language.code,
            "dir": language.direction,
            "start_url": "./",
            "scope": "../",
            "display": "standalone",
            "theme_color": _FELT,
            "background_color": _PAPER,
            "icons": [
                {"src": icon, "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
                for size, icon in icons.items()
                for use in ("any", "maskable")
            ],
        }
        site.files[f"{language.code}/app.webmanifest"] = compact_json(manifest).encode()
    site.add_root_page("pages/unsaved.html", "offline.html", root="./")


def add(site: Site) -> None:
    """sw.js, which holds a table of every other file."""
    tables = f"const TABLE={compact_json(list(_table(site)))},STAND_INS={compact_json(_stand_ins(site))};"
    site.files["sw.js"] = (tables + site.assets.embedded["sw.js"]).encode()


def _table(site: Site) -> Iterator[list[str | int]]:
    codes = [language.code for language in site.languages]
    measured = _runtime_facts(site)
    for name, source in sorted(site.files.items()):
        path = name.removesuffix("index.html") if posixpath.basename(name) == "index.html" else name
        if not name.startswith(_NOT_SAVED) and name != site.runtime.spare and path not in site.stand_ins:
            sha256, size = measured.get(name) or _facts(source)
            yield [path, sha256[:12], size, *[code for code in codes if _belongs(name, code)][-1:]]


def _stand_ins(site: Site) -> list[tuple[str, str, list[str]]]:
    """A folder, the start of its pages' stand-ins, and their names. Every lesson pays for sw.js's size."""
    names: dict[tuple[str, str], list[str]] = {}
    for page, instead in sorted(site.stand_ins.items()):
        folder, name = posixpath.split(page.removesuffix("/"))
        names.setdefault((folder, instead.removesuffix(name)), []).append(name)
    return [(folder, start, listed) for (folder, start), listed in names.items()]


def _belongs(name: str, code: str) -> bool:
    """A language has its folder, and the data files that are named for it, such as fa-engine.json."""
    folder, file = posixpath.split(name)
    return name.startswith(f"{code}/") or (file.startswith(f"{code}-") and not folder.startswith("assets/"))


def _facts(source: bytes | Path) -> tuple[str, int]:
    """A file's SHA-256 and gzipped size."""
    body = source.read_bytes() if isinstance(source, Path) else source
    return hashlib.sha256(body).hexdigest(), len(zlib.compress(body, wbits=31))


def _runtime_facts(site: Site) -> dict[str, tuple[str, int]]:
    """The packed files' facts are in the runtime's manifest, and no host can make them smaller."""
    manifest = site.runtime.manifest
    files = json.loads(site.runtime.files[manifest].read_bytes())["files"].values()
    return {
        posixpath.normpath(f"{manifest}/../{file['url']}"): (file["sha256"], file["bytes"])
        for file in files
        if "unpacked" in file
    }
