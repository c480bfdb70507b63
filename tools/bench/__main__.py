"""Runs the sections named on the command line, or all the usual ones."""

import argparse
import importlib
import os
import platform
import sys
import time

# Each is a module of this package with a `main()` that prints its tables.
SECTIONS: tuple[str, ...] = (
    "startup",
    "throttled",
    "verdicts",
    "review",
    "sizes",
    "rebuild",
    "engine",
    "engine_bots",
)
# These run only when named: they take minutes, and rewrite the files in content/measured/.
ON_REQUEST = ("review_gains", "habits", "accuracy")


def main() -> None:
    known = SECTIONS + ON_REQUEST
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(known))
    chosen = parser.parse_args().sections
    if unknown := [name for name in chosen if name not in known]:
        parser.error(f"no section {unknown[0]}; choose from {', '.join(known)}")
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}")
    for name in chosen or SECTIONS:
        started = time.perf_counter()
        importlib.import_module(f"tools.bench.{name}").main()
        print(f"({name} took {time.perf_counter() - started:.0f} s)", file=sys.stderr)


main()
