"""The per-user cache: folders named for a hash of what they were made from.

No lock is needed. The same inputs always give the same bytes, each file is put in place in one step and the
index goes last, so builds that race write the same thing and none of them sees half a file.
"""

import contextlib
import hashlib
import json
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from .errors import RuntimeSetupError

INDEX = "index.json"
KEEP_UNUSED_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True)
class Entry:
    """A folder of the cache whose files have been checked, with the SHA-256 of each."""

    folder: Path
    hashes: dict[str, str]


def cache_folder() -> Path:
    """`LOBA_CACHE` if it is set, or else the system's usual place."""
    if chosen := os.environ.get("LOBA_CACHE"):
        return Path(chosen).resolve()
    usual = {
        "win32": os.environ.get("LOCALAPPDATA"),
        "darwin": Path.home() / "Library" / "Caches",
    }.get(sys.platform, os.environ.get("XDG_CACHE_HOME"))
    return Path(usual or Path.home() / ".cache") / "loba"


def digest(*parts: str | bytes) -> str:
    """A short name for a list of inputs."""
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:16]


def cached(kind: str, key: str, make: Callable[[Path], None]) -> Entry:
    """The entry for `key`. If it is absent or damaged, `make` first fills an empty folder for it."""
    folder = cache_folder() / "runtime" / f"{kind}-{key}"
    if entry := _read(folder):
        with contextlib.suppress(OSError):  # A read-only cache still serves.
            os.utime(folder)
        return entry
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix="partial-") as scratch:
            make(Path(scratch))
            entry = _publish(Path(scratch), folder)
    except OSError as error:
        raise RuntimeSetupError(
            f"Cannot write to the cache in {cache_folder()}: {error}\n"
            "Free some space there, or set LOBA_CACHE to a folder that you can write to."
        ) from error
    _forget_unused(folder.parent)
    return entry


def _sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _stamp(path: Path) -> list[int]:
    status = path.stat()
    return [status.st_size, status.st_mtime_ns]


def _read(folder: Path) -> Entry | None:
    """The entry if it is sound. Only files whose size or time has changed are hashed again."""
    try:
        index = json.loads((folder / INDEX).read_text(encoding="utf-8"))
        hashes = {name: facts["sha256"] for name, facts in index.items()}
        sound = all(
            _stamp(folder / name) == facts["stamp"] or _sha256(folder / name) == facts["sha256"]
            for name, facts in index.items()
        )
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return None
    return Entry(folder, hashes) if hashes and sound else None


def _publish(scratch: Path, folder: Path) -> Entry:
    hashes = {
        path.relative_to(scratch).as_posix(): _sha256(path)
        for path in sorted(scratch.rglob("*"))
        if path.is_file()
    }
    for name, sha256 in hashes.items():
        target = folder / name
        # A sound file stays: another build may have it open, and Windows would refuse to replace it.
        if not (target.is_file() and _sha256(target) == sha256):
            target.parent.mkdir(parents=True, exist_ok=True)
            (scratch / name).replace(target)
    index = {name: {"sha256": sha256, "stamp": _stamp(folder / name)} for name, sha256 in hashes.items()}
    (scratch / INDEX).write_text(json.dumps(index), encoding="utf-8")
    (scratch / INDEX).replace(folder / INDEX)
    return Entry(folder, hashes)


def _forget_unused(entries: Path) -> None:
    for folder in entries.iterdir():
        with contextlib.suppress(OSError):  # Another build may be clearing up too.
            ours = (folder / INDEX).is_file() or folder.name.startswith("partial-")
            if ours and time.time() - folder.stat().st_mtime > KEEP_UNUSED_SECONDS:
                shutil.rmtree(folder)
