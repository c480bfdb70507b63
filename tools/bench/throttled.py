"""The start-up benchmark as a cheap phone on a slow link would see it."""

from pathlib import Path

from .harness import SLOW_LINK, print_table
from .startup import HEADER, Conditions, measure

SLOW = Conditions(trials=1, link=SLOW_LINK, cpu_slowdown=4)


def main(site: Path) -> None:
    rows = [timing.cells() for timing in measure(site, SLOW)]
    print_table("Start-up at 1.6 Mbit/s and 150 ms, with a quarter of the processor", HEADER, rows)
