"""test/: test yourself, and the questions that it starts from before the runtime has come."""

from pathlib import Path

from loba.api.exam import posed
from loba.generator.exam import STAGES, deal_stage
from loba.rules.rule_sets import PRESETS
from loba_site.pages.puzzles import SCHEME
from loba_site.render.compact import compact_json
from loba_site.render.site import Site

# How often the test is dealt, and how often each later stage. A visit mixes its questions from these.
_DEALS_OF_TEST, _DEALS_OF_STAGE = 8, 3


def add(site: Site) -> None:
    banks = _banks(site)
    for language in site.languages:
        names = {rules: f"{language.code}-test-{rules}.json" for rules in PRESETS}
        setup = {
            "banks": {
                rules: site.add_hashed("text", name, (banks / name).read_text("utf-8"))
                for rules, name in names.items()
            },
            "stages": [*map(len, STAGES)],
            "scheme": SCHEME,
            "messages": language.starting("exam."),
        }
        site.add_page("pages/exam.html", language, "test/", setup=setup)


def _banks(site: Site) -> Path:
    """Dealing takes seconds, so it is done once for each engine and its messages."""

    def make(folder: Path) -> None:
        for rules, table in PRESETS.items():
            stages = [
                [
                    deal_stage(f"{rules} {stage} {number}", stage, table)
                    for number in range(_DEALS_OF_STAGE if stage else _DEALS_OF_TEST)
                ]
                for stage in range(len(STAGES))
            ]
            for language in site.languages:
                bank = [[[posed(one, language.words) for one in deal] for deal in deals] for deals in stages]
                (folder / f"{language.code}-test-{rules}.json").write_text(compact_json(bank), "utf-8")

    return site.once_for_engine("test", make, Path(__file__).read_bytes())
