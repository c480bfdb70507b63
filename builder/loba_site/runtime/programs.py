"""Finding and running Node, npm and pip."""

import importlib.util
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from .errors import RuntimeSetupError

OLDEST_NODE = 18
TIME_LIMIT_SECONDS = 30 * 60
GET_NODE = (
    f"Install Node.js {OLDEST_NODE} or later, with npm, from https://nodejs.org or your system's packages, "
    "then open a new terminal and build again."
)


def node() -> str:
    found = shutil.which("node")
    if not found:
        raise RuntimeSetupError(f"Node.js is not on PATH, and the build needs it for Pyodide.\n{GET_NODE}")
    version = run([found, "--version"], "Node.js does not start.", GET_NODE).strip()
    major = version.removeprefix("v").partition(".")[0]
    if major.isdecimal() and int(major) < OLDEST_NODE:
        raise RuntimeSetupError(f"Node.js {version} is too old for Pyodide.\n{GET_NODE}")
    return found


def npm() -> str:
    # On Windows the file named plain `npm` is a shell script, which cannot be started there.
    found = shutil.which("npm.cmd" if sys.platform == "win32" else "npm")
    if not found:
        raise RuntimeSetupError(f"npm is not on PATH, and the build needs it to fetch Pyodide.\n{GET_NODE}")
    return found


def pip() -> list[str]:
    """A command that runs pip, even from an environment made without it, as uv and pipx make them."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    for bundled in Path(sysconfig.get_path("stdlib"), "ensurepip", "_bundled").glob("pip-*.whl"):
        return [sys.executable, str(bundled / "pip")]
    if found := shutil.which("pip3") or shutil.which("pip"):
        return [found]
    raise RuntimeSetupError(
        "pip is not installed, and the build needs it to fetch micropip.\n"
        f"Add it with `{sys.executable} -m ensurepip` or `uv pip install pip`, then build again."
    )


def run(command: list[str], failure: str, advice: str, folder: Path | None = None) -> str:
    """The command's output. If it fails, the error holds `failure`, its last words and `advice`."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIME_LIMIT_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise RuntimeSetupError(f"{failure}\n    {error}\n{advice}") from error
    if done.returncode:
        last_words = (done.stderr.strip() or done.stdout.strip()).splitlines()[-12:]
        raise RuntimeSetupError("\n".join([failure, *(f"    {line[:300]}" for line in last_words), advice]))
    return done.stdout
