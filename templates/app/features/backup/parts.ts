// All that a backup holds. A new key in localStorage needs a row here, and its name among the messages.
import type { Part } from "../../domain/backup/part";
import { sameGame } from "../../domain/house/game";
import { houseStore } from "../../domain/house/table-rules";
import { addDeals, dealStore, type KeptDeals } from "../../domain/play/kept-deals";
import { addProgress, progress, store as progressStore } from "../../domain/progress/progress";
import { isWorthKeeping } from "../../domain/progress/record";
import { addSheets, readSheets, scoreStore } from "../../domain/score/record";
import { placeNote, type Place } from "../first/place";
import { orderNote } from "../play/hand-memory";
import { gameStore } from "../play/save";

const deals = dealStore();

export const PARTS: Part[] = [
  {
    name: "progress",
    store: progressStore,
    read: () => (isWorthKeeping(progress()) ? progress() : null),
    add: addProgress,
  },
  { name: "score", store: scoreStore, read: readSheets, add: addSheets },
  { name: "game", store: gameStore(), beside: orderNote },
  { name: "deals", store: deals, add: (backup: KeptDeals) => addDeals(deals, backup) },
  { name: "rules", store: houseStore, alike: sameGame },
  { name: "first", store: placeNote, add: addPlace },
];

function addPlace(backup: Place) {
  const here = placeNote.read() ?? backup;
  return placeNote.write({ ...here, done: here.done || backup.done });
}
