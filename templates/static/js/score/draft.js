// What is half filled in, kept for this tab alone, so that a reload or a language switch loses none of it.

const KEY = "loba.score.draft";
const FORMAT = 1;

/** @typedef {{setup?: import("./setup.js").SetupDraft, entry?: import("./entry.js").EntryDraft}} Draft */

/** @returns {Draft} */
export function readDraft() {
  try {
    const draft = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    return draft.format === FORMAT ? draft : {};
  } catch {
    return {};
  }
}

/** @param {Draft} draft */
export function writeDraft(draft) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ format: FORMAT, ...draft }));
  } catch {
    // The store's own notice already says that nothing is being saved.
  }
}
