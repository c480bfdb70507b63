// All that a backup holds. A new key in localStorage needs a row here, and its name among the messages.
import { EngineFailed, ask } from "../../platform/engine/client";
import { placeNote, type Place } from "../first/place";
import { checked } from "../../domain/house/choice";
import { inWords, nameOf } from "../../domain/house/game";
import { houseStore } from "../../domain/house/table-rules";
import { orderNote } from "../play/hand-memory";
import { gameStore } from "../play/save";
import { addProgress, progress, store as progressStore } from "../../domain/progress/progress";
import { isWorthKeeping } from "../../domain/progress/record";
import { addSheets, readSheets, scoreStore } from "../../domain/score/record";
import { Store } from "../../platform/storage/store";
import { t } from "../../platform/text";

export type Note = import("../../platform/storage/note").Note<any>;
export type Part = {
  name: string;
  store: Store<any> | Note;
  /** The record, or null if it holds nothing. By default, what the store reads. */
  read?: () => any;
  /** Merges a record in, and says if that was saved. Without it the record is replaced. */
  add?: (data: any) => boolean;
  /** Helps the learner to choose between two records. */
  describe?: (data: any) => string;
  /** A further check, before a record takes another's place. */
  isSound?: (data: any) => Promise<boolean>;
  /** Means nothing without the record, and goes where it goes. */
  beside?: Note;
};

export const PARTS: Part[] = [
  {
    name: "progress",
    store: progressStore,
    read: () => (isWorthKeeping(progress()) ? progress() : null),
    add: addProgress,
  },
  { name: "score", store: scoreStore, read: readSheets, add: addSheets },
  { name: "game", store: gameStore(), beside: orderNote, describe: describeGame, isSound: opensAtTable },
  { name: "rules", store: houseStore, describe: inWords },
  { name: "first", store: placeNote, add: addPlace },
];

export function recordOf({ store, read }: Part) {
  const stored = store.read(); // Also brings its `trouble` up to date.
  return read ? read() : stored;
}

export function troubleOf({ store }: Part) {
  return store instanceof Store ? store.trouble : null;
}

export function isUnreadable(part: Part) {
  return troubleOf(part) === "damaged" || troubleOf(part) === "newer";
}

function addPlace(backup: Place) {
  const here = placeNote.read() ?? backup;
  return placeNote.write({ ...here, done: here.done || backup.done });
}

/** @param save Not yet seen by the engine. */
function describeGame(save: any) {
  try {
    return t("backup.replace.game.about", { rules: nameOf(checked(save)), round: Number(save.round) });
  } catch {
    return t("backup.replace.game.unknown");
  }
}

/** Only the engine can read a game. Where it cannot run, the backup's own check must do. */
async function opensAtTable(save: unknown) {
  try {
    return !("error" in (await ask("table", { action: "open", save })));
  } catch (error) {
    if (error instanceof EngineFailed) return true;
    throw error;
  }
}
