// This tab's game among the stored ones.
// Each change starts from the record as it is now, and touches one game, so that tabs do not undo each other.
import { recall, remember } from "../../platform/storage/tab-memory";
import { FORMAT, scoreStore as store } from "../../domain/score/record";
import type { Sheet } from "../../domain/score/sheet";

const ON_SHOW = "loba.score.shown";

/** The id of this tab's game. Each tab stays with its own. */
let shownId: unknown = recall(ON_SHOW);

function games(): Sheet[] {
  return store.read()?.games ?? [];
}

function show({ id }: Sheet) {
  shownId = id;
  remember(ON_SHOW, id);
}

/** This tab's game, and the rest. A tab that has none takes the first. */
export function onShow(): { sheet: Sheet | undefined; earlier: Sheet[] } {
  const all = games();
  const sheet = all.find(({ id }) => id === shownId) ?? all[0];
  if (sheet) show(sheet);
  return { sheet, earlier: all.filter((other) => other !== sheet) };
}

/** The latest state of a game. If another tab has deleted it, this copy is all that is left. */
export function latest(sheet: Sheet) {
  return games().find(({ id }) => id === sheet.id) ?? sheet;
}

/** Saves a game in its place, and shows it in this tab. */
export function keep(sheet: Sheet) {
  const all = games();
  const place = all.findIndex(({ id }) => id === sheet.id);
  if (place < 0) all.unshift(sheet);
  else all[place] = sheet;
  show(sheet);
  store.write({ format: FORMAT, games: all });
}

export function putOnShow(sheet: Sheet) {
  show(sheet);
  store.write({ format: FORMAT, games: [latest(sheet), ...games().filter(({ id }) => id !== sheet.id)] });
}

export function forget(sheet: Sheet) {
  store.write({ format: FORMAT, games: games().filter(({ id }) => id !== sheet.id) });
}
