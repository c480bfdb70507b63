"""A mean gain in points with its interval, and the data files in which the site reads such gains."""

import json
from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import mean, stdev

from tools.browser import PROJECT

from .harness import print_table

_Z_95 = 1.96


def margin(samples: Sequence[float]) -> float:
    """Half the 95% interval of their mean."""
    return round(_Z_95 * stdev(samples) / sqrt(len(samples)), 1)


def publish(name: str, title: str, unit: str, samples: Mapping[str, Sequence[float]]) -> None:
    """Writes content/measured/NAME.json. The samples of one row must be independent of each other."""
    rows = {
        key: {
            "gain": round(mean(gains), 1),
            "margin": margin(gains),
            unit: len(gains),
        }
        for key, gains in samples.items()
    }
    file = PROJECT / "content" / "measured" / f"{name}.json"
    file.parent.mkdir(exist_ok=True)
    file.write_text(json.dumps(rows, indent=2) + "\n", "utf-8")
    print_table(
        title,
        ["", unit.capitalize(), "Points gained (95% interval)", "Clear of zero"],
        [
            [
                f"`{key}`",
                row[unit],
                f"{row['gain']} ± {row['margin']}",
                "yes" if row["gain"] > row["margin"] else "**no**",
            ]
            for key, row in rows.items()
        ],
    )
