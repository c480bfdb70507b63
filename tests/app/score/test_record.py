"""The stored record: each format, damage, and restoring a backup over another copy."""

import json

import pytest

from tests.app.score.running import SAMPLES, run

pytestmark = pytest.mark.runtime


def test_every_format_opens_whole():
    records = [json.loads(text) for text in SAMPLES.values()]
    opened = run(
        "return given.map(app.openRecord).map((record) => [record, places(record.games[0])]);", records
    )
    (first, _), (second, _), (third, standings) = opened

    def gained(game):
        return {"seats": list(range(len(game["names"]))), "carried": [0] * len(game["names"]), "edits": {}}

    for game, old in zip(first["games"], records[0]["games"], strict=True):
        hands = [each["hands"] for each in game.pop("rounds") if any(each["hands"])]
        assert game | {"hands": hands} == old | gained(old)
    assert second == {
        "format": 3,
        "games": [old | gained(old) for old in records[1]["games"]],
        "unreadable": [],
    }
    assert (third, standings) == (records[2], "1 سارا 30, 2 امیرحسین 40, 3 Inés 65, - Mateo 29")


DAMAGE = [
    (1, '"points": 31', '"points": "31"'),
    (1, '"loba"', '"canasta"'),
    (1, '"firstDealer": 3', '"firstDealer": 5'),
    (1, '["7"]', '["11"]'),
    (2, '"sucia"', '"limpia"'),
    (2, '"bonus": 25', '"bonus": -25'),
    (2, '"id": "2"', '"id": "1"'),
    (2, '"names"', '"nombres"'),
    (3, '"adjust": 5', '"adjust": "5"'),
    (3, '"seats": [2, 3, 0]', '"seats": [2, 2, 0]'),
    (3, '"seats": [0, 1, 2]', '"seats": [0, 1]'),
    (3, '"dealer": 3', '"dealer": 4'),
    (3, "0, 65]", "65]"),
]


def test_one_bad_sheet_is_kept_as_it_was_and_spoils_no_other():
    records = []
    for number, good, bad in DAMAGE:
        assert good in SAMPLES[number]
        sound, damaged = (
            json.loads(text)["games"][0] for text in (SAMPLES[number], SAMPLES[number].replace(good, bad))
        )
        records.append({"format": number, "games": [damaged, sound | {"id": "sound"}]})
    found = run(
        """return given.map((record) => {
          localStorage.setItem("loba.score", JSON.stringify(record));
          start("AB");
          const backup = JSON.parse(localStorage.getItem("loba.score"));
          localStorage.removeItem("loba.score");
          for (const _ of [1, 2]) app.addSheets(app.openRecord(backup));
          const { games, unreadable } = app.readSheets();
          return [games.length, games[1].id, unreadable.map(JSON.parse)];
        });""",
        records,
    )
    assert found == [[2, "sound", [record | {"games": record["games"][:1]}]] for record in records]


# Each is done to a game in which A has 30 and B has 10 after two rounds, and B has gone out in the third.
LATER = {
    "dropped": 'edit((now) => app.withChange(now, "2", { dropped: true }))',
    "ended": "edit(app.ended)",
    "scored": "play(9)",
    "scored and ended": "play(9), edit(app.ended)",
    "added": 'edit((now) => app.withRound(now, app.blankRound(now, "x", { name: "Pairs", dealt: 9 }), 4))',
    "corrected": "const entry = keypad(sheets.sheet.rounds[1], 0); type(entry, 3), entry.finish()",
    "renamed": 'reseat((lineup) => ({ ...lineup, names: ["Ana", "B"] }))',
    "joined": "reseat(app.withNewcomer)",
}
COPIES = """
const restored = (here, backup) => {
  localStorage.setItem("loba.score", JSON.stringify(here));
  const [once, twice] = [1, 2].map(() => (app.addSheets(app.openRecord(backup)), app.readSheets().games));
  return app.alike(once, twice) ? once : "changed by a second restore";
};
const copy = (format) => ({ format, games: [sheets.sheet] });
const begin = () => {
  localStorage.removeItem("loba.score"), start("AB"), play(0, 10), play(30, 0);
  const entry = keypad(sheets.sheet.rounds[2], 1);
  type(entry, 0), entry.finish();
};
const which = (games, copies) =>
  games.map((game) =>
    Object.keys(copies).find((name) => app.sameScores(game, copies[name].games[0])) ?? places(game));
"""


def restoring(format, changes):
    """For each change, what comes of restoring the newer copy over the older, and the reverse."""
    return run(
        COPIES
        + """return given.changes.map((change) => {
          begin();
          const older = copy(given.format);
          eval(change);
          const newer = copy(given.format);
          return [restored(older, newer), restored(newer, older)]
            .map((games) => which(games, { older, newer }));
        });""",
        {"format": format, "changes": changes},
    )


def test_the_later_copy_stands_whichever_is_the_backup():
    assert restoring(3, list(LATER.values())) == [[["newer"], ["newer"]]] * len(LATER)


def test_copies_of_a_released_format_merge_or_are_both_kept():
    changes = {name: change for name, change in LATER.items() if name != "joined"}
    both = [["older", "newer"], ["newer", "older"]]
    expected = {name: [["newer"], ["newer"]] for name in changes} | {"corrected": both, "renamed": both}
    assert dict(zip(changes, restoring(2, list(changes.values())), strict=True)) == expected


def test_an_old_backup_does_not_drop_a_round_that_was_brought_back_or_end_a_game_that_went_on():
    assert run(
        COPIES
        + """return [3, 2].flatMap((format) => ["2", "3"].map((id) => {
          begin(), edit((now) => app.withChange(now, id, { dropped: true }));
          const older = copy(format);
          sheets.travel(sheets.toUndo);
          if (id === "3") play(9);
          const newer = copy(id === "3" ? format : 3);
          return which(restored(newer, older), { older, newer });
        }));"""
    ) == [["newer"], ["newer"], ["newer", "older"], ["newer", "older"]]


def test_copies_that_went_different_ways_lose_nothing():
    assert run(
        COPIES
        + """return ["play(9)", "edit(app.ended)", "play(7)"].map((change) => {
          begin();
          const common = JSON.stringify(copy(3));
          play(9), play(0, 50);
          const here = copy(3);
          localStorage.setItem("loba.score", common), sheets.refresh();
          eval(change);
          const other = copy(3);
          return which(restored(here, other), { here, other });
        });"""
    ) == [["here"], ["here", "other"], ["here", "other"]]
