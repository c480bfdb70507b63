"""What the site carries from elsewhere. `pins/` fixes each version and hash, and npm and pip check them."""

import json
import shutil
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from . import programs
from .cache import Entry, cached, digest
from .errors import RuntimeSetupError

PINS = Path(__file__).parent / "pins"
NPM_PINS = ("package.json", "package-lock.json")
# Pyodide asks for these, but neither the build nor the site uses them. So no mirror need have them.
UNUSED = ("ws", "@types/emscripten")
REMIND_EVERY_SECONDS = 15

_NPM_MIRROR = "name a mirror in npm_config_registry, or as `registry=` in the project's .npmrc"
_PIP_MIRROR = "name a mirror in PIP_INDEX_URL"


def _advice(mirror: str) -> str:
    return f"Check your connection, or {mirror}. Then build again: only the first build needs the network."


@contextmanager
def _reminding(progress: Callable[[str], None], awaited: str, mirror: str) -> Iterator[None]:
    """A client whose registry stalls may say nothing for a quarter of an hour."""
    started, done = time.monotonic(), threading.Event()

    def remind() -> None:
        while not done.wait(REMIND_EVERY_SECONDS):
            progress(
                f"Still waiting for {awaited}, after {time.monotonic() - started:.0f} s. "
                f"If it cannot be reached from here, press Ctrl+C and {mirror}."
            )

    reminder = threading.Thread(target=remind)
    reminder.start()
    try:
        yield
    finally:
        done.set()
        reminder.join()


def npm_packages(progress: Callable[[str], None]) -> Entry:
    """Pyodide, esbuild, the libraries of the site's scripts and the font, under `node_modules/`."""

    def fetch(folder: Path) -> None:
        programs.node()
        command = [
            *(programs.npm(), "ci", "--ignore-scripts", "--include=optional"),
            *("--no-audit", "--no-fund", "--no-bin-links", "--no-update-notifier"),
        ]
        progress("Downloading Pyodide, esbuild, Preact and the font with npm (first build only)")
        shutil.copyfile(PINS / "package.json", folder / "package.json")
        (folder / "package-lock.json").write_text(_lock_without_unused(), encoding="utf-8")
        # npm reads a project's settings only in the folder where it installs.
        if (settings := Path(".npmrc")).is_file():
            shutil.copyfile(settings, folder / ".npmrc")
        failure, advice = "npm could not download what the site needs.", _advice(_NPM_MIRROR)
        with _reminding(progress, "npm's registry", _NPM_MIRROR):
            programs.run(command, failure, advice, folder)
        modules = folder / "node_modules"
        if not any(modules.glob("@esbuild/*/package.json")):  # It is optional, so npm passes over it.
            raise RuntimeSetupError(f"{failure}\n    esbuild's program for this system is missing.\n{advice}")
        (folder / ".npmrc").unlink(missing_ok=True)  # It may hold a password.
        (modules / ".package-lock.json").unlink(missing_ok=True)
        # Under Node, Pyodide imports `ws` as it starts, for sockets that the build never opens.
        (modules / "ws").mkdir()
        (modules / "ws" / "index.js").touch()

    return cached("npm", digest(*((PINS / name).read_bytes() for name in NPM_PINS), *UNUSED), fetch)


def _lock_without_unused() -> str:
    lock = json.loads((PINS / "package-lock.json").read_bytes())
    for name in UNUSED:
        lock["packages"].pop(f"node_modules/{name}", None)
        lock["packages"]["node_modules/pyodide"]["dependencies"].pop(name, None)
    return json.dumps(lock)


def micropip_wheel(progress: Callable[[str], None]) -> Path:
    requirements = PINS / "requirements.txt"

    def fetch(folder: Path) -> None:
        command = [
            *programs.pip(),
            *("download", "--disable-pip-version-check", "--no-input", "--no-deps", "--require-hashes"),
            *("--python-version", "3.14", "--only-binary", ":all:"),
            *("--requirement", str(requirements), "--dest", str(folder)),
        ]
        progress("Downloading micropip with pip (first build only)")
        with _reminding(progress, "pip's index", _PIP_MIRROR):
            programs.run(command, "pip could not download micropip.", _advice(_PIP_MIRROR))

    entry = cached("micropip", digest(requirements.read_bytes()), fetch)
    (wheel,) = entry.hashes
    return entry.folder / wheel
