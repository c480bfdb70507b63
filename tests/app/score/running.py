"""Runs domain/score in Node."""

import json
from functools import cache
from pathlib import Path

from loba_site.exports.score_tables import score_tables
from tests.app_code import APP, in_node
from tests.content_copies import published_content

SAMPLES = {
    n: (Path(__file__).parents[2] / f"browser/score-format-{n}.json").read_text("utf-8") for n in (1, 2, 3)
}
MODULES = " ".join(f"domain/score/{file.stem}" for file in sorted((APP / "domain/score").glob("*.ts")))

# What a table does with the pad. `play` takes hands in the order of the seats, as they would be typed.
HELPERS = """
const sheets = new app.Sheets();
const form = (editing) => ({ editing, names: editing.names, seats: editing.seats, starts: {}, dealer: null });
const start = (names, choice = { rules: "loba", options: {} }) => {
  const seats = [...Array(names.length).keys()];
  const lineup = { editing: null, names: [...names], seats, starts: {}, dealer: 0 };
  sheets.putOnShow(app.newSheet(lineup, choice));
};
const keypad = (round = app.openRound(sheets.sheet), player = app.unscored(sheets.sheet, round)[0]) =>
  new app.Entry(sheets, app.entryAt(sheets.sheet, round, player, false));
const type = (entry, text) => entry.type(app.withText(entry.sheet, entry.draft, String(text)));
const play = (...hands) => {
  const entry = keypad();
  for (const hand of hands) type(entry, hand), entry.finish();
};
const edit = (change) => sheets.change(sheets.sheet, "rounds", change);
const reseat = (change) => {
  const lineup = change(form(sheets.sheet));
  sheets.change(sheets.sheet, "players", (now) => app.withLineup(now, lineup));
};
const places = (sheet = sheets.sheet) =>
  app.ranking(sheet)
    .map(({ player, total, place }) => `${place ?? "-"} ${sheet.names[player]} ${total}`)
    .join(", ");
const refusalOf = (action) => {
  try {
    return action() ?? null;
  } catch (error) {
    if (!(error instanceof app.Refusal)) throw error;
    return [error.message, error.facts];
  }
};
"""


@cache
def _tables():
    return json.dumps(score_tables(published_content()))


def run(body, given=None, lang="en"):
    """What a function's `body` returns. It sees `app`, `given` and the HELPERS."""
    return in_node(
        MODULES, f"(app, given) => {{ app.loadTables({_tables()}); {HELPERS} {body} }}", given, lang
    )
