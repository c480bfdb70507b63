"""Players who join, leave and change seats."""

import pytest

from tests.app.score.running import run

pytestmark = pytest.mark.runtime

EVENING = """
const join = (name, points) => reseat((lineup) => {
  const joined = app.withNewcomer(lineup), player = joined.seats.at(-1);
  joined.names[player] = name;
  return points === undefined ? joined : { ...joined, starts: { [player]: points } };
});
const sit = (seats, dealer = null) => reseat((lineup) => ({ ...lineup, seats, dealer }));
const dealers = () => app.counted(sheets.sheet)
  .map((round) => sheets.sheet.names[app.dealOf(sheets.sheet, round).dealer]).join("");
start("ABC");
"""


def test_a_latecomer_starts_with_the_highest_total_or_with_what_is_typed():
    assert run(
        EVENING
        + """join("D");
        const early = places();
        play(0, 10, 40, 20), join("E"), join("F", "۲۵"), play(5, 5, 0, 5, 5, 5);
        const late = places();
        reseat((lineup) => ({ ...lineup, starts: { 5: "30" } }));
        return [early, late, places(), refusalOf(() => join("G", "x")), refusalOf(() => join(" a "))];"""
    ) == [
        "1 A 0, 1 B 0, 1 C 0, 1 D 0",
        "1 A 5, 2 B 15, 3 D 25, 4 F 30, 5 C 40, 6 E 45",
        "1 A 5, 2 B 15, 3 D 25, 4 F 35, 5 C 40, 6 E 45",
        ["start", {"most": 99999}],
        ["same_name", {"name": "a"}],
    ]


def test_whoever_leaves_keeps_their_scores_and_cannot_win_by_missing_rounds():
    assert run(
        EVENING
        + """play(0, 10, 20), sit([1, 2]);
        edit(app.ended);
        const endedAtOnce = places();
        sheets.travel(sheets.toUndo), play(0, 30);
        const left = places();
        sit([1, 2, 0]);
        const back = places();
        return [endedAtOnce, left, back, refusalOf(() => sit([1]))];"""
    ) == [
        "1 A 0, 2 B 10, 3 C 20",
        "1 B 10, 2 C 50, - A 0",
        "1 B 10, 2 C 50, 2 A 50",
        ["few_players", {"least": 2}],
    ]


def test_a_half_scored_round_waits_for_no_newcomer_and_for_nobody_who_has_left():
    assert run(
        EVENING
        + """play(0), join("D"), sit([0, 1, 3]);
        const waiting = app.unscored(sheets.sheet, sheets.sheet.rounds[0]);
        play(10);
        return [waiting, app.openRound(sheets.sheet).id, places()];"""
    ) == [[1], "2", "1 A 0, 1 D 0, 3 B 10"]


def test_the_deal_follows_the_seats_and_the_past_stays_as_it_was():
    assert run(
        EVENING
        + """play(0, 5, 5), play(5, 0, 5);
        const changes = [
          () => sit([1, 0, 2]), () => sit([0, 2]), () => sit([0, 1]),
          () => sit([0, 1, 2], 1), () => join("D"),
        ];
        return changes.map((change) => {
          change();
          const found = dealers();
          sheets.travel(sheets.toUndo);
          return [found, dealers()];
        });"""
    ) == [[found, "ABCABC"] for found in ["ABACBA", "ABCACA", "ABABAB", "ABBCAB", "ABCDAB"]]


def test_undoing_a_join_never_loses_what_another_tab_scored_for_the_newcomer():
    assert run(
        EVENING
        + """play(0, 5, 5);
        const before = sheets.sheet;
        join("D"), sheets.travel(sheets.toUndo);
        const undone = app.sameScores(before, sheets.sheet);
        sheets.travel(sheets.toRedo);
        const [stale, other] = [form(sheets.sheet), new app.Sheets()];
        other.change(other.sheet, 2, (now) => app.withHand(now, now.rounds[1], 3, { points: 7 }));
        const { outcome } = sheets.travel(sheets.toUndo);
        sit([3, 2, 1, 0]);
        return [undone, outcome, places(), refusalOf(() => reseat(() => ({ ...stale, seats: [0, 1] })))];"""
    ) == [True, "overtaken", "1 A 0, 2 C 5, 2 B 5, 4 D 12", ["overtaken", {}]]


def test_any_evening_leaves_a_sound_sheet_whose_every_step_can_be_undone():
    faults, moves = run(
        """let seed = 7;
        const any = (n) => (seed = (seed * 48271) % 2147483647) % n;
        const moves = [
          () => {
            const entry = keypad();
            for (let n = 1 + any(6); n && !entry.over; n--)
              type(entry, `${2 + any(40)}-${any(9)}`), entry.finish();
          },
          () => reseat(app.withNewcomer),
          () => reseat((lineup) => {
            const gone = any(lineup.seats.length);
            return { ...lineup, seats: lineup.seats.filter((_, at) => at !== gone) };
          }),
          () => reseat((lineup) =>
            ({ ...lineup, seats: app.playersOf(sheets.sheet).slice(0, 8).reverse(), dealer: any(3) })),
          () => edit((now) => {
            const { id, dropped } = now.rounds[any(6)];
            return app.withChange(now, id, { dropped: !dropped });
          }),
        ];
        const faults = [];
        let made = 0;
        for (let game = 0; game < 40; game++) {
          localStorage.removeItem("loba.score"), start("ABC");
          const states = [sheets.sheet];
          for (let n = 0; n < 20 && app.openRound(sheets.sheet); n++) {
            const last = sheets.toUndo;
            refusalOf(moves[any(moves.length)]);
            if (sheets.toUndo !== last) states.push(sheets.sheet), made++;
            for (const round of sheets.sheet.rounds)
              if (!app.seatsOf(sheets.sheet, round).includes(app.dealOf(sheets.sheet, round).dealer))
                faults.push([game, "dealer"]);
          }
          for (const state of states.reverse()) {
            if (!app.sameScores(state, sheets.sheet) || sheets.unreadable.length) faults.push([game, state]);
            if (sheets.toUndo) sheets.travel(sheets.toUndo);
          }
        }
        return [faults, made];"""
    )
    assert faults == []
    assert moves > 500
