"""What the site carries from elsewhere. `pins/` fixes each version and hash, and npm and pip check them."""

import shutil
from collections.abc import Callable
from pathlib import Path

from . import programs
from .cache import Entry, cached, digest

PINS = Path(__file__).parent / "pins"
NPM_PINS = ("package.json", "package-lock.json")


def _advice(client: str) -> str:
    return (
        f"Check your connection and {client}'s proxy or mirror settings, then build again. "
        "Only the first build needs the network."
    )


def npm_packages(progress: Callable[[str], None]) -> Entry:
    """Pyodide, esbuild, the libraries of the site's scripts and the font, under `node_modules/`."""

    def fetch(folder: Path) -> None:
        programs.node()
        command = [programs.npm(), "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--no-bin-links"]
        progress("Downloading Pyodide and the font (first build only)")
        for name in NPM_PINS:
            shutil.copyfile(PINS / name, folder / name)
        programs.run(command, "npm could not download Pyodide and the font.", _advice("npm"), folder)
        (folder / "node_modules" / ".package-lock.json").unlink(missing_ok=True)

    return cached("npm", digest(*((PINS / name).read_bytes() for name in NPM_PINS)), fetch)


def micropip_wheel(progress: Callable[[str], None]) -> Path:
    requirements = PINS / "requirements.txt"

    def fetch(folder: Path) -> None:
        command = [
            *programs.pip(),
            *("download", "--disable-pip-version-check", "--no-input", "--no-deps", "--require-hashes"),
            *("--python-version", "3.14", "--only-binary", ":all:"),
            *("--requirement", str(requirements), "--dest", str(folder)),
        ]
        progress("Downloading micropip (first build only)")
        programs.run(command, "pip could not download micropip.", _advice("pip"))

    entry = cached("micropip", digest(requirements.read_bytes()), fetch)
    (wheel,) = entry.hashes
    return entry.folder / wheel
