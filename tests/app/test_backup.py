"""Reading, restoring and gathering a backup, with the site's own stores and no page."""

import json
import random
import textwrap
from pathlib import Path

import pytest

from tests.app_code import in_node
from tests.browser.records import record

pytestmark = pytest.mark.runtime
HERE = Path(__file__).parents[1] / "browser"
SAMPLE = (HERE / "backup-format-1.json").read_text("utf-8")
SAMPLE_TEXT = (HERE / "backup-format-1.txt").read_text("utf-8")
RECORDS = json.loads(SAMPLE)["records"]
FIRST_RELEASE = {
    "loba.progress": json.loads((HERE / "progress-format-1.json").read_bytes()),
    "loba.score": json.loads((HERE / "score-format-1.json").read_bytes()),
    "loba.game": json.loads((HERE.parent / "engine/practice/save-format-1.json").read_bytes()),
}
PARTS = ["progress", "score", "game", "rules", "first"]
MODULES = "features/backup/parts domain/saved-game " + " ".join(
    f"domain/backup/{name}" for name in ("part", "reading", "refusal", "restore", "writing")
)
RESTORE = """async (app, {stored, sources, sound}) => {
    Object.assign(localStorage, stored);
    const judges = {
        mayReplace: async (part, here, there) => (app.lead(here, there), false),
        isSound: async () => sound,
    };
    const outcomes = [];
    for (const source of sources) {
        const given = source.records ? app.writeBackup(source.records)
            : source.bytes ? new Blob([new Uint8Array(source.bytes)]) : source;
        try {
            const report = await app.restore(app.PARTS, await app.readBackup(given), judges);
            outcomes.push(Object.fromEntries(report.map(({name, outcome}) => [name, outcome])));
        } catch (error) {
            if (!(error instanceof app.Refusal)) throw error;
            outcomes.push(error.message);
        }
    }
    const troubles = app.PARTS.map((part) => app.storeOf(part)?.trouble).filter(Boolean);
    const backup = app.writeBackup(app.gather(app.PARTS).records);
    return {outcomes, stored: {...localStorage}, backup, troubles};
}"""


def restored(*sources, stored=None, sound=True):
    """Restores each in turn, replacing nothing. One is pasted text, a file's bytes, or records to back up."""
    kinds = {
        str: lambda text: text,
        bytes: lambda body: {"bytes": list(body)},
        dict: lambda d: {"records": d},
    }
    texts = {key: each if isinstance(each, str) else json.dumps(each) for key, each in (stored or {}).items()}
    sources = [kinds[type(source)](source) for source in sources]
    return in_node(MODULES, RESTORE, {"stored": texts, "sources": sources, "sound": sound})


def held(result):
    return json.loads(result["backup"])["records"]


def unreadable(records):
    return sorted((key.partition(".kept.")[0], text) for key, text in records.items() if ".kept." in key)


@pytest.mark.parametrize("source", [SAMPLE.encode(), SAMPLE_TEXT], ids=["file", "text"])
def test_format_1_restores_whole_and_only_once(source):
    result = restored(source, source)
    assert result["outcomes"] == [dict.fromkeys(PARTS, "restored"), dict.fromkeys(PARTS, "same")]
    assert held(result) == held(restored(stored=RECORDS))
    assert set(held(result)) == set(RECORDS)


def test_format_2_restores_whole():
    sample = (HERE / "backup-format-2.json").read_bytes()
    records, result = json.loads(sample)["records"], restored(sample)
    assert result["outcomes"] == [dict.fromkeys(PARTS, "restored") | {"unreadable": "aside"}]
    assert unreadable(held(result)) == unreadable(records) != []
    assert held(result)["loba.progress"] == records["loba.progress"]


def test_the_text_outlives_a_messenger_or_is_refused_with_the_cause():
    lines = SAMPLE_TEXT.split()
    assert len(lines) > 2
    whole = [
        "\r\n".join(textwrap.wrap(SAMPLE_TEXT, 37, break_on_hyphens=False)),
        textwrap.indent("\n".join(textwrap.wrap(SAMPLE_TEXT, 70)), "> "),
        "\u2067" + "\u200f".join(SAMPLE_TEXT) + "\u2069",
        "".join(f"سارا, [25.12.26 10:04]\n{line}\n\n" for line in [*reversed(lines), lines[0]]),
        SAMPLE_TEXT.translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")).replace("-", "\u2013"),
        "Mine: \u200e" + SAMPLE.replace('"', "”").replace(",", ",\n\u200f") + " ok",
    ]
    each = "(app, texts) => Promise.all(texts.map((text) => app.readBackup(text)))"
    assert in_node(MODULES, each, whole) == [RECORDS] * len(whole)
    refused = {
        "": "empty",
        "hello": "not_backup",
        lines[0][:80]: "broken",
        SAMPLE[:-40]: "broken",
        SAMPLE_TEXT[:-40]: "incomplete",
        SAMPLE_TEXT.replace(lines[0], lines[0][:-9] + lines[0][-9:].swapcase()): "altered",
        SAMPLE.replace("Mateo", "Matea"): "altered",
        SAMPLE_TEXT + "[loba1-abc-1-1-e30]": "mixed",
        SAMPLE_TEXT.replace("[loba1", "[loba2"): "newer",
        "\n".join([lines[0], *lines[2:]]): "incomplete",
    }
    result = restored(*refused)
    assert (result["outcomes"], result["stored"]) == ([*refused.values()], {})


def test_a_bad_file_is_refused_and_none_of_it_is_written():
    deep = '{"format": 1, "position": ' + "[" * 5000 + "]" * 5000 + "}"
    cases = [
        (b"", "empty"),
        (b"\xc3\x28", "not_backup"),
        (SAMPLE.encode("utf-16"), "not_backup"),
        ("[" * 100_000 + "]" * 100_000, "not_backup"),
        (b"null", "not_backup"),
        (b'{"options": {}}', "not_backup"),
        (deep, "altered"),
        (" " * 10_000_001, "too_large"),
        (json.dumps(json.loads(SAMPLE) | {"format": 3}), "newer"),
        (json.dumps(json.loads(SAMPLE) | {"format": None}), "altered"),
        (json.dumps(record(format="1")), "damaged"),
        (json.dumps(record(format=99)), "newer"),
        (json.dumps(record(lessons=[7])), "damaged"),
        (RECORDS | {"loba.future": {"format": 1}}, "newer"),
        (RECORDS | {"loba.future.kept.1": "{"}, "newer"),
        (RECORDS | {"loba.game": {"format": 99}}, "newer"),
        (RECORDS | {"loba.house": {"format": 1, "rules": "hokm", "options": {}}}, "damaged"),
    ]
    result = restored(*(source for source, _ in cases))
    assert (result["outcomes"], result["stored"]) == ([cause for _, cause in cases], {})


def test_a_single_record_that_a_release_handed_out_is_restored():
    records = [*FIRST_RELEASE.values(), RECORDS["loba.house"]]
    files = [json.dumps(each, indent=1).replace("\n", "\r\n").encode("utf-8-sig") for each in records]
    assert restored(*files)["outcomes"] == [{name: "restored"} for name in PARTS[:4]]


def test_a_backup_carries_what_cannot_be_read_to_another_browser_and_only_once():
    stored = {"loba.score": '{"format": 1, "gam', "loba.game": '{"format": 99}', "loba.score.kept.5": "سارا"}
    texts = sorted((key.removesuffix(".kept.5"), text) for key, text in stored.items())
    made = restored(stored=stored)
    assert (unreadable(held(made)), made["stored"]) == (texts, stored)
    other = restored(made["backup"], made["backup"])
    assert other["outcomes"] == [{"unreadable": "aside"}, {"unreadable": "same"}]
    assert unreadable(other["stored"]) == unreadable(held(other)) == texts
    assert other["troubles"] == []
    assert restored(made["backup"], stored=stored)["stored"] == stored


def test_what_an_older_release_could_not_read_is_restored_by_one_that_can():
    backup = {f"{key}.kept.0": json.dumps(each) for key, each in FIRST_RELEASE.items()}
    result = restored(backup)
    assert result["outcomes"] == [dict.fromkeys(PARTS[:3], "restored")]
    assert set(result["stored"]) == set(FIRST_RELEASE)
    refused = restored({"loba.game.kept.0": backup["loba.game.kept.0"]}, sound=False)
    assert (refused["outcomes"], "loba.game" in refused["stored"]) == ([{"unreadable": "aside"}], False)


def test_a_mangled_record_is_refused_or_can_be_read_back():
    rng, odd = random.Random(6), [None, True, -1, 0, 1.5, 1e300, "", "<b>", "__proto__", [], [[]], {}, [None]]

    def mangled(value):
        if rng.random() < 0.02:
            return rng.choice(odd)
        if isinstance(value, dict):
            return {key: mangled(item) for key, item in value.items() if rng.random() > 0.01}
        return [mangled(item) for item in value] if isinstance(value, list) else value

    samples = [*RECORDS.items(), *FIRST_RELEASE.items()]
    result = restored(*({key: mangled(sample)} for key, sample in samples * 40))
    outcomes = {each if isinstance(each, str) else next(iter(each.values())) for each in result["outcomes"]}
    assert outcomes - {"newer", "empty"} == {"restored", "merged", "same", "kept", "damaged"}
    assert result["troubles"] == []


def test_which_of_two_games_is_further_on():
    def game(round, moves, phase="draw"):
        return {"round": round, "moves": [{}] * moves, "position": {"phase": phase}}

    pairs = [
        (game(3, 0), game(2, 40, "over")),
        (game(2, 5), game(2, 9)),
        (game(2, 20, "over"), game(2, 30)),
        (game(2, 5), game(2, 5)),
        (game(2, 5), {"round": "2"}),
    ]
    each = "(app, pairs) => pairs.map((pair) => app.lead(...pair)).map((lead) => lead && Math.sign(lead))"
    assert in_node("domain/saved-game", each, pairs) == [1, -1, 1, 0, None]
