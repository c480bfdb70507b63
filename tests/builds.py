"""Builds that the processes of a run share, and that later runs use again while no source has changed."""

import hashlib
import os
import shutil
import sys
import time
from importlib.metadata import distributions
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).parents[1]
SOURCES = [ROOT / name for name in ("engine", "builder", "content", "templates")]
BUILDS = ROOT / ".pytest_cache" / "builds"
# A run that began before the last edit may still be reading an older build.
KEEP_UNUSED_SECONDS = 20 * 60


def fingerprint(sources):
    """Changes with the name or the bytes of any file among `sources`, with Python and with its packages."""
    versions = sorted(f"{package.name} {package.version}" for package in distributions())
    whole = hashlib.sha256(repr([sys.version, versions]).encode())
    for source in sources:
        for file in sorted([source, *source.rglob("*")]):
            if file.is_file() and "__pycache__" not in file.parts:
                whole.update(bytes(file) + hashlib.sha256(file.read_bytes()).digest())
    return whole.hexdigest()[:16]


def shared_build(name, build, also_reads=()):
    """The folder that `build(folder)` writes. Tests must not change it."""
    BUILDS.mkdir(parents=True, exist_ok=True)
    home = BUILDS / f"{name}-{fingerprint([*SOURCES, *also_reads])}"
    site = home / "sub-path"
    with FileLock(BUILDS / f"{name}.lock"):
        if not (home / "finished").exists():
            shutil.rmtree(home, ignore_errors=True)
            home.mkdir()
            build(site)
            (home / "finished").touch()
        os.utime(home)
        for other in BUILDS.glob(f"{name}-*"):
            if time.time() - other.stat().st_mtime > KEEP_UNUSED_SECONDS:
                shutil.rmtree(other)
    return site
