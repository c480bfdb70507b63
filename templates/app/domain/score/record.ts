// The store of score sheets, and how two records of them become one.
import { Store } from "../../platform/storage/store";
import { combine } from "./combine";
import { reconciled, sameScores, stamped } from "./copies";
import { FORMAT, openRecord, type ScoreRecord } from "./format";
import { alike, newId, type Sheet } from "./sheet";

export type { ScoreRecord };

const byId = (record: ScoreRecord | null) => new Map(record?.games.map((sheet) => [sheet.id, sheet]));

function recordOf(games: Sheet[], ...sources: ScoreRecord[]): ScoreRecord {
  return { format: FORMAT, games, unreadable: [...new Set(sources.flatMap((record) => record.unreadable))] };
}

/** Every game of both tabs. One that was changed in both, in ways that do not go together, is kept twice. */
function merge(ours: ScoreRecord, theirs: ScoreRecord, base: ScoreRecord | null) {
  const versions = [base, ours, theirs].map(byId);
  const games = [...new Set([...theirs.games, ...ours.games].map(({ id }) => id))].flatMap((id) => {
    const [was, our, their] = versions.map((games) => games.get(id));
    if (alike(our, was) || alike(our, their)) return their ?? [];
    if (alike(their, was)) return our ?? [];
    if (!our || !their) return our ?? their ?? [];
    const joined = was && combine(was, our, their);
    return joined?.whole ? stamped(joined.sheet, our) : [their, { ...our, id: newId() }];
  });
  return recordOf(games, theirs, ours);
}

export const scoreStore = new Store("loba.score", FORMAT, openRecord, merge);

/** The record, or null if it holds nothing. */
export function readSheets() {
  const record = scoreStore.read();
  return record?.games.length || record?.unreadable.length ? record : null;
}

/** Merges a backup's sheets in, and says whether that was saved. Two copies of a game that disagree are both kept. */
export function addSheets(backup: ScoreRecord) {
  const here = scoreStore.read() ?? recordOf([]);
  const [known, copies] = [byId(here), byId(backup)];
  // One that clashed at an earlier restore is here under another id.
  const isHere = (copy: Sheet) => here.games.some((own) => own.started === copy.started && sameScores(own, copy));
  const games = here.games.flatMap((own) => {
    const copy = copies.get(own.id);
    return copy ? (reconciled(own, copy) ?? (isHere(copy) ? own : [own, { ...copy, id: newId() }])) : own;
  });
  const added = backup.games.filter((copy) => !known.has(copy.id) && !isHere(copy));
  return scoreStore.write(recordOf([...games, ...added], here, backup));
}
