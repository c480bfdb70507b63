"""How accurately the bots play, as the benchmark wrote it in content/measured/accuracy.json."""

import json
from pathlib import Path

from loba_site.source.files import read_text
from loba_site.source.problems import Place, Problems


def load_bot_accuracy(content: Path, problems: Problems) -> dict[str, float]:
    """In per cent, by level."""
    file = content / "measured" / "accuracy.json"
    if (text := read_text(file, problems)) is None:
        return {}
    try:
        return {level: float(json.loads(text)[level]["accuracy"]) for level in ("easy", "strong")}
    except (KeyError, TypeError, ValueError):
        problems.add(Place(file), "this file is damaged; “python -m tools.bench accuracy” writes it anew")
        return {}
