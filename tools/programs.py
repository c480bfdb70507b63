"""Finds the programs that the tests drive, and installs those that are missing.

    python -m tools.programs [--system] [NAME ...]

A setting such as LOBA_CHROMIUM comes first, then PATH. Failing those, Chromium comes from Playwright, which
needs no rights. Only `--system` turns to Debian's packages, and to conda-forge by micromamba.
"""

import argparse
import functools
import os
import platform
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from loba_site.runtime.cache import cache_folder


class MissingProgram(Exception):
    """The message says how to get the program."""


@dataclass(frozen=True)
class Program:
    """The commands that a program goes by, and its package in each place that has one.

    A relative path lies in conda-forge's package, which `needs` that one of Debian's beside it.
    """

    commands: tuple[str, ...]
    debian: str | None = None
    conda: str | None = None
    needs: str | None = None


PROGRAMS = {
    "chromium": Program(
        (
            *("chromium", "chromium-browser", "google-chrome"),
            "/Applications/Chromium.app/Contents/MacOS/Chromium",
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        ),
        debian="chromium chromium-headless-shell",
    ),
    "nginx": Program(("nginx",), debian="nginx", conda="nginx"),
    "firefox": Program(("firefox-esr", "firefox"), debian="firefox-esr", conda="firefox"),
    # Old releases are never taken from PATH, where the name says nothing of the version.
    "firefox-128": Program(("FirefoxApp/firefox",), conda="firefox=128"),
    "firefox-115": Program(("FirefoxApp/firefox",), conda="firefox=115", needs="libdbus-glib-1-2"),
    "firefox-98": Program(("FirefoxApp/firefox",), conda="firefox=98", needs="libdbus-glib-1-2"),
    "webkit": Program(("WebKitWebDriver",), debian="webkit2gtk-driver"),
    "xvfb": Program(("Xvfb",), debian="xvfb"),
    "geckodriver": Program(("geckodriver",), conda="geckodriver"),
}


def locate(name: str) -> str:
    """The program's full path."""
    setting = _setting(name)
    if chosen := os.environ.get(setting):
        if found := shutil.which(chosen):
            return found
        raise MissingProgram(f"{setting} is {chosen}, which is not a program. Correct it or unset it.")
    if found := _search(name):
        return found
    if name == "chromium":
        how = "`python -m playwright install chromium` downloads it"
    else:
        how = "`make test-delivery` installs it, with apt-get on Debian or with micromamba"
    raise MissingProgram(
        f"The tests need {name}, and it was not found. {how}. "
        f"Or install it yourself, and put it on PATH or in {setting}."
    )


def install(name: str, *, system: bool) -> str:
    """Like `locate`, but tries each source in turn for a program that is missing."""
    sources = [_from_debian, _from_conda_forge, _from_playwright] if system else [_from_playwright]
    if not os.environ.get(_setting(name)):
        for source in sources:
            if _search(name):
                break
            source(name)
    return locate(name)


def environment(name: str) -> dict[str, str]:
    """What to run the program in. Firefox from conda-forge does not find its own libraries."""
    prefix = _conda_prefix(name)
    libraries = {"LD_LIBRARY_PATH": str(prefix / "lib")} if prefix in Path(locate(name)).parents else {}
    return dict(os.environ) | libraries


def _setting(name: str) -> str:
    return f"LOBA_{name.upper().replace('-', '_')}"


def _search(name: str) -> str | None:
    # Debian keeps nginx in /usr/sbin, which is on root's PATH alone.
    own = _conda_prefix(name) / "bin"
    folders = os.pathsep.join([*os.get_exec_path(), "/usr/sbin", str(own)])
    for command in PROGRAMS[name].commands:
        found = shutil.which(own / command if "/" in command else command, path=folders)
        if found and not _is_snap(Path(found)):
            return str(found)
    return _playwrights_chromium() if name == "chromium" else None


def _is_snap(program: Path) -> bool:
    """Ubuntu's browsers are snaps, or scripts that start one. A snap cannot read the tests' files."""
    with program.open("rb") as file:
        start = file.read(4096)
    return program.resolve().name == "snap" or (start.startswith(b"#!") and b"/snap/bin/" in start)


def _conda_prefix(name: str) -> Path:
    return cache_folder() / "programs" / name


def _playwrights_chromium() -> str | None:
    # In a process of its own, since the caller may be inside Playwright's event loop.
    script = (
        "from playwright.sync_api import sync_playwright\n"
        "with sync_playwright() as playwright: print(playwright.chromium.executable_path)"
    )
    path = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, encoding="utf-8"
    ).stdout.strip()
    return path if path and Path(path).is_file() else None


def _run(*command: str) -> None:
    """A source that fails has said why on the terminal, and the next source gets its turn."""
    print("+", *command, flush=True)
    subprocess.run(command, check=False)


@functools.cache
def _apt_get() -> tuple[str, ...]:
    """The command, with its lists brought up to date. Empty where we cannot use it.

    Ubuntu is left out on purpose: its browsers are snaps, which the drivers cannot start.
    """
    if not shutil.which("apt-get") or platform.freedesktop_os_release().get("ID") != "debian":
        return ()
    if os.geteuid() == 0:
        as_root: tuple[str, ...] = ()
    elif shutil.which("sudo"):
        as_root = ("sudo",) if sys.stdin.isatty() else ("sudo", "--non-interactive")
    else:
        return ()
    command = (*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq")
    _run(*command, "update")
    return command


def _from_debian(name: str) -> None:
    if (packages := PROGRAMS[name].debian or PROGRAMS[name].needs) and (apt_get := _apt_get()):
        _run(*apt_get, "install", "--yes", "--no-install-recommends", *packages.split())


def _from_conda_forge(name: str) -> None:
    if (package := PROGRAMS[name].conda) and (micromamba := shutil.which("micromamba")):
        prefix = str(_conda_prefix(name))
        _run(
            micromamba, "create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", package
        )


def _from_playwright(name: str) -> None:
    if name == "chromium":
        _run(sys.executable, "-m", "playwright", "install", "chromium")


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.programs")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(PROGRAMS))
    parser.add_argument("--system", action="store_true", help="use apt-get and micromamba too")
    args = parser.parse_args(arguments)
    if unknown := [name for name in args.names if name not in PROGRAMS]:
        parser.error(f"no program {unknown[0]}; choose from {', '.join(PROGRAMS)}")
    missing = False
    for name in args.names or PROGRAMS:
        try:
            print(f"{name}: {install(name, system=args.system)}")
        except MissingProgram as error:
            print(error, file=sys.stderr)
            missing = True
    return int(missing)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
