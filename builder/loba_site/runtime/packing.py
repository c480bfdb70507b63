"""Gives each file of the runtime its address in the site, and writes the manifest that the worker reads."""

import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from .cache import Entry, cached, digest
from .compiling import compile_engine, compile_library, trim_library, wheel_in
from .downloads import micropip_wheel, npm_packages
from .jobs.archives import read_zip

PYODIDE = "node_modules/pyodide"
FONT = "node_modules/@fontsource-variable/vazirmatn"
LICENCES = Path(__file__).parent / "licences"


@dataclass(frozen=True)
class Runtime:
    """`files` maps addresses in the site to files in the cache, and `manifest` is one of those addresses."""

    files: dict[str, Path]
    manifest: str
    fonts: dict[str, Path]


@dataclass(frozen=True)
class _Part:
    """A file that the worker fetches. Its folder is its own hash, so a change to one moves no other."""

    path: Path
    sha256: str

    @classmethod
    def of(cls, entry: Entry, name: str) -> "_Part":
        return cls(entry.folder / name, entry.hashes[name])

    @property
    def address(self) -> str:
        # Some servers give .mjs the wrong type.
        return f"{self.sha256[:12]}/{self.path.name.replace('.mjs', '.js')}"


def prepare(progress: Callable[[str], None]) -> Runtime:
    """Fetch and compile whatever the cache lacks. `progress` hears of each slow step as it starts."""
    npm = npm_packages(progress)
    micropip = micropip_wheel(progress)
    library = compile_library(npm.folder / PYODIDE, micropip, progress)
    engine = compile_engine(npm.folder / PYODIDE, library, progress)
    parts = {
        "wasm": _Part.of(npm, f"{PYODIDE}/pyodide.asm.wasm"),
        "stdlib": _Part.of(trim_library(library, engine), "stdlib.zip"),
        "glue": _Part.of(npm, f"{PYODIDE}/pyodide.asm.mjs"),
        "loader": _Part.of(npm, f"{PYODIDE}/pyodide.mjs"),
        "micropip": _Part.of(library, wheel_in(library)),
        "engine": _Part.of(engine, wheel_in(engine)),
    }
    manifest = _manifest(parts, npm.folder / PYODIDE / "pyodide-lock.json")
    return Runtime(
        files={
            **{f"runtime/{part.address}": part.path for part in (*parts.values(), manifest)},
            **{f"licences/{name}": path for name, path in _licences(npm, micropip).items()},
        },
        manifest=f"runtime/{manifest.address}",
        fonts={
            f"vazirmatn-{script}.woff2": npm.folder / FONT / "files" / f"vazirmatn-{script}-wght-normal.woff2"
            for script in ("arabic", "latin")
        },
    )


def _manifest(parts: dict[str, _Part], stock_lock: Path) -> _Part:
    def make(folder: Path) -> None:
        micropip = parts["micropip"]
        stock = json.loads(stock_lock.read_text(encoding="utf-8"))
        ours = {"file_name": micropip.path.name, "sha256": micropip.sha256}
        files = {
            role: {
                "url": f"../{part.address}",
                "sha256": part.sha256,
                "bytes": part.path.stat().st_size,
                "gzipped": _gzipped_size(part),
            }
            for role, part in parts.items()
        }
        lock = {"info": stock["info"], "packages": {"micropip": stock["packages"]["micropip"] | ours}}
        (folder / "manifest.json").write_bytes(json.dumps({"files": files, "lock": lock}).encode())

    key = digest(Path(__file__).read_bytes(), *(part.sha256 for part in parts.values()))
    return _Part.of(cached("manifest", key, make), "manifest.json")


def _gzipped_size(part: _Part) -> int:
    """What the file costs a reader. It is cached, since compressing the wasm takes half a second."""

    def measure(folder: Path) -> None:
        size = len(zlib.compress(part.path.read_bytes(), 6, wbits=31))
        (folder / "size").write_text(str(size), encoding="utf-8")

    return int((cached("size", digest(part.sha256), measure).folder / "size").read_text(encoding="utf-8"))


def _licences(npm: Entry, micropip: Path) -> dict[str, Path]:
    packaging = "micropip/_vendored/packaging/LICENSE"
    mozilla = ".dist-info/licenses/LICENSE"
    in_wheel = {
        "micropip.txt": mozilla,
        "pyodide.txt": mozilla,  # Pyodide has the same licence, and its npm package has no copy.
        "packaging.txt": packaging,
        "packaging-apache.txt": f"{packaging}.APACHE",
        "packaging-bsd.txt": f"{packaging}.BSD",
    }

    def extract(folder: Path) -> None:
        members = read_zip(micropip)
        for name, ending in in_wheel.items():
            (folder / name).write_bytes(next(text for path, text in members.items() if path.endswith(ending)))

    extracted = cached("licences", digest(micropip.parent.name, *in_wheel), extract)
    return {
        **{path.name: path for path in sorted(LICENCES.glob("*.txt"))},
        **{name: extracted.folder / name for name in in_wheel},
        "vazirmatn.txt": npm.folder / FONT / "LICENSE",
    }
