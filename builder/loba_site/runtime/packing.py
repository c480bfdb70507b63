"""Gives each file of the runtime its address in the site, and writes the manifest that the worker reads."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import zstandard

from .cache import Entry, cached, digest
from .compiling import compile_engine, compile_library, trim_library, trim_wasm
from .downloads import micropip_wheel, npm_packages
from .jobs.archives import read_zip

PYODIDE = "node_modules/pyodide"
FONT = "node_modules/@fontsource-variable/vazirmatn"
QR = "node_modules/lean-qr"
UNPACKER = "node_modules/zstddec"
LICENCES = Path(__file__).parent / "licences"

ZSTD_LEVEL = 22
# The unpacker fetches its own wasm from a `data:` address, which a host's policy may forbid.
OWN_FETCH = b"""
async function fetch(address) {
  const text = atob(address.slice(address.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return { arrayBuffer: () => bytes.buffer };
}
"""


@dataclass(frozen=True)
class Runtime:
    """`files` maps addresses in the site to files in the cache.

    `manifest` is one of those addresses. `spare` is another, which few readers ever fetch. `libraries` is
    the folder of npm packages from which the site's own scripts and styles are bundled.
    """

    files: dict[str, Path]
    manifest: str
    spare: str
    libraries: Path


@dataclass(frozen=True)
class _Part:
    """A file that the worker fetches. Its folder is its own hash, so a change to one moves no other."""

    path: Path
    sha256: str
    unpacked: "_Part | None" = None

    @classmethod
    def of(cls, entry: Entry, name: str, unpacked: "_Part | None" = None) -> "_Part":
        return cls(entry.folder / name, entry.hashes[name], unpacked)

    @property
    def name(self) -> str:
        return self.path.name.replace(".mjs", ".js")  # Some servers give .mjs the wrong type.

    @property
    def address(self) -> str:
        return f"{self.sha256[:12]}/{self.name}"

    def facts(self) -> dict[str, object]:
        own = {"url": f"../{self.address}", "sha256": self.sha256, "bytes": self.path.stat().st_size}
        return own | ({"unpacked": self.unpacked.facts()} if self.unpacked else {})


def prepare(progress: Callable[[str], None]) -> Runtime:
    """Fetch and compile whatever the cache lacks. `progress` hears of each slow step as it starts."""
    npm = npm_packages(progress)
    micropip = micropip_wheel(progress)
    library = compile_library(npm.folder / PYODIDE, micropip, progress)
    engine = compile_engine(npm.folder / PYODIDE, library, progress)
    wasm = trim_wasm(npm.folder / PYODIDE, library, progress)
    glue = _Part.of(npm, f"{PYODIDE}/pyodide.asm.mjs")
    parts = {
        "unpacker": _unpacker(_Part.of(npm, f"{UNPACKER}/dist/zstddec.mjs")),
        "wasm": _packed(_Part.of(wasm, "pyodide.asm.wasm"), progress),
        "stdlib": _packed(_Part.of(trim_library(library, engine), "stdlib.zip"), progress),
        "glue": _packed(glue, progress),
        "loader": _Part.of(npm, f"{PYODIDE}/pyodide.mjs"),
        "engine": _packed(_Part.of(engine, "engine.zip"), progress),
    }
    manifest = _manifest(parts, npm.folder / PYODIDE / "pyodide-lock.json")
    return Runtime(
        files={
            **{f"runtime/{part.address}": part.path for part in (*parts.values(), glue, manifest)},
            **{f"licences/{name}": path for name, path in _licences(npm, micropip).items()},
        },
        manifest=f"runtime/{manifest.address}",
        spare=f"runtime/{glue.address}",  # For a host whose own policy forbids a script made from bytes.
        libraries=npm.folder / "node_modules",
    )


def _packed(part: _Part, progress: Callable[[str], None]) -> _Part:
    """As Zstandard, which asks nothing of the host. xz is a twelfth smaller, but far slower to unpack."""
    name = f"{part.name}.zst"

    def make(folder: Path) -> None:
        progress(f"Compressing {part.name}")
        packer = zstandard.ZstdCompressor(level=ZSTD_LEVEL, write_checksum=True)
        (folder / name).write_bytes(packer.compress(part.path.read_bytes()))

    return _Part.of(cached("zstd", digest(part.sha256, name, str(ZSTD_LEVEL)), make), name, unpacked=part)


def _unpacker(script: _Part) -> _Part:
    def make(folder: Path) -> None:
        (folder / "unpacker.js").write_bytes(script.path.read_bytes() + OWN_FETCH)

    return _Part.of(cached("unpacker", digest(script.sha256, OWN_FETCH), make), "unpacker.js")


def _manifest(parts: dict[str, _Part], stock_lock: Path) -> _Part:
    lock = {"info": json.loads(stock_lock.read_bytes())["info"], "packages": {}}
    text = json.dumps({"files": {role: part.facts() for role, part in parts.items()}, "lock": lock})

    def make(folder: Path) -> None:
        (folder / "manifest.json").write_bytes(text.encode())

    return _Part.of(cached("manifest", digest(text), make), "manifest.json")


def _licences(npm: Entry, micropip: Path) -> dict[str, Path]:
    def extract(folder: Path) -> None:
        # Pyodide's npm package has no copy of its licence, and micropip has the same one.
        members = read_zip(micropip)
        mozilla = next(path for path in members if path.endswith(".dist-info/licenses/LICENSE"))
        (folder / "pyodide.txt").write_bytes(members[mozilla])

    return {
        **{path.name: path for path in sorted(LICENCES.glob("*.txt"))},
        "pyodide.txt": cached("licences", digest(micropip.parent.name), extract).folder / "pyodide.txt",
        "lean-qr.txt": npm.folder / QR / "LICENSE",
        "preact.txt": npm.folder / "node_modules/preact/LICENSE",
        "zstddec.txt": npm.folder / UNPACKER / "LICENSE",
        "vazirmatn.txt": npm.folder / FONT / "LICENSE",
    }
