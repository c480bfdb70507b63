"""Runs the sections named on the command line, or all the usual ones."""

import argparse
import importlib
import os
import platform
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from tools.browser import built_site

# Each is a module of this package, whose `main` prints its tables. The first kind takes a site's folder.
OF_A_SITE = ("startup", "throttled", "verdicts", "review", "pad", "sizes", "pages", "engine")
SECTIONS = (*OF_A_SITE, "rebuild", "engine_bots")
# These run only when named: they take minutes, and rewrite the files in content/measured/.
ON_REQUEST = ("review_gains", "habits", "puzzle_gains", "accuracy")


def main() -> None:
    known = SECTIONS + ON_REQUEST
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(known))
    parser.add_argument("--site", type=Path, help="measure the site in this folder, and not a fresh build")
    args = parser.parse_args()
    chosen = args.sections or (OF_A_SITE if args.site else SECTIONS)
    if args.site and not (args.site / "sw.js").is_file():
        parser.error(f"{args.site} does not hold a built site")
    if unknown := [name for name in chosen if name not in known]:
        parser.error(f"no section {unknown[0]}; choose from {', '.join(known)}")
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}")
    with ExitStack() as stack:
        site = args.site and args.site.resolve()
        for name in chosen:
            section = importlib.import_module(f"tools.bench.{name}")
            started = time.perf_counter()
            if name in OF_A_SITE:
                site = site or stack.enter_context(built_site())
                section.main(site)
            else:
                section.main()
            print(f"({name} took {time.perf_counter() - started:.0f} s)", file=sys.stderr)


main()
