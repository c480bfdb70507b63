// What is half filled in, kept for this tab alone, so that a reload or a language switch loses none of it.
import { recall, remember } from "../../platform/storage/tab-memory";
import type { SetupDraft } from "./setup";
import type { EntryDraft } from "./entry";

const KEY = "loba.score.draft";
const FORMAT = 2;

export type Draft = { setup?: SetupDraft; entry?: EntryDraft };

export function readDraft(): Draft {
  const draft = recall(KEY);
  return draft?.format === FORMAT ? draft : {};
}

export function writeDraft(draft: Draft) {
  remember(KEY, { format: FORMAT, ...draft });
}
