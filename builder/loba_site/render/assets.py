"""Scripts, styles, fonts and icons, each in a folder whose name is its hash."""

import hashlib
import json
from pathlib import Path
from typing import TypedDict

from loba_site.render.art import art_css, favicon
from loba_site.runtime import cache, programs
from loba_site.source.files import TEMPLATES, visible

_BUNDLER = Path(__file__).with_name("bundle.mjs")
# The oldest browsers that the pages serve. The manual lists them, and a test compares.
TARGET = ["chrome90", "firefox98", "safari15.4"]
COMPILER_OPTIONS = {"jsx": "react-jsx", "jsxImportSource": "preact", "strict": True}
# These are not served as they stand: the build writes them into other files.
_EMBEDDED = ("sw.js", "find-root.js")


class _Output(TypedDict):
    address: str
    imports: list[str]
    modules: list[str]


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:10]


class Assets:
    """Each is known by its file's name, such as `lesson.js`, `question.css` or `favicon.svg`."""

    def __init__(self, libraries: Path) -> None:
        bundled = _bundled(libraries)
        self._outputs: dict[str, _Output] = json.loads((bundled.folder / "outputs.json").read_bytes())
        self._addresses: dict[str, str] = {name: output["address"] for name, output in self._outputs.items()}
        self.files = {
            name: (bundled.folder / name).read_bytes() for name in bundled.hashes if name != "outputs.json"
        }
        self.embedded = {name: self.files.pop(self._addresses.pop(name)).decode() for name in _EMBEDDED}
        self.add("favicon.svg", favicon().encode())
        for icon in visible(TEMPLATES / "art", "icon-*.png"):
            self.add(icon.name, icon.read_bytes())

    def add(self, name: str, body: bytes) -> None:
        self._addresses[name] = f"assets/{digest(body)}/{name}"
        self.files[self._addresses[name]] = body

    def address(self, name: str) -> str:
        """From the site's root."""
        return self._addresses[name]

    def imports(self, script: str) -> list[str]:
        """The addresses of all that a script needs to start. A page preloads them, to spare round trips."""
        return self._outputs[script]["imports"]

    def modules(self, script: str) -> list[str]:
        """The source files, from templates/, of all that a script may run."""
        return self._outputs[script]["modules"]


def _bundled(libraries: Path) -> cache.Entry:
    job = {"art": art_css(), "target": TARGET, "compilerOptions": COMPILER_OPTIONS}
    sources = [
        *visible(TEMPLATES / "app", "**/*.ts*"),
        *visible(TEMPLATES / "styles", "**/*.css"),
        *visible(TEMPLATES / "art", "table/*.svg"),
    ]

    def make(folder: Path) -> None:
        places = {"templates": TEMPLATES.resolve(), "libraries": libraries, "out": folder.resolve()}
        order = folder / "job.json"
        order.write_text(json.dumps(job | places, default=str), encoding="utf-8")
        programs.run(
            [programs.node(), str(_BUNDLER), str(order)],
            "The scripts and styles could not be bundled.",
            f"The paths above count from {TEMPLATES}.",
        )
        order.unlink()

    contents = (
        part for file in sources for part in (file.relative_to(TEMPLATES).as_posix(), file.read_bytes())
    )
    key = cache.digest(libraries.parent.name, _BUNDLER.read_bytes(), json.dumps(job), *contents)
    return cache.cached("bundle", key, make)
