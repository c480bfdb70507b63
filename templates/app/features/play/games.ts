// What a table can be seated at: the saved game, or a trial. Each asks the engine, and keeps what comes back.
import type { Block, Refusal, TableAnswer, TableRequest, TableScene, TrialAnswer, TrialRequest } from "engine-types";
import { recordGame, recordMistake, recordRound } from "../../domain/progress/practice";
import { ask } from "../../platform/engine/client";
import { type AnyStore, same } from "../../platform/storage/store";
import { gameStore, type Save } from "./save";

export type Action = TableRequest["action"];
export type Fields = Omit<TableRequest, "action" | "save">;
export type Answer = TableAnswer & TrialAnswer & Partial<Refusal>;
export type Request = (action: Action, fields?: Fields) => Promise<Answer | null>;

/** Runs each job once the earlier ones have settled, since it needs the save that the last one brought. */
function inTurn() {
  let last: Promise<unknown> = Promise.resolve();
  return <Result>(job: () => Promise<Result>) => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}

/** Where a game is saved. Its store passes each save to `check`, which throws if the engine has refused it. */
export type Slot = (check: (save: Save) => Save) => {
  store: AnyStore;
  read(): Save | null;
  write(save: Save | null): unknown;
};

const ownSlot: Slot = (check) => {
  const store = gameStore(check);
  return { store, read: () => store.read(), write: (save) => store.write(save) };
};

/** `onOpened` hears of each game that is found in storage, or of why it cannot be opened. */
export function savedGame(
  onOpened: (scene: TableScene | undefined, fault: Block[] | undefined) => void,
  slot = ownSlot,
) {
  let save: Save | null = null;
  const queue = inTurn();
  /** Saves that the engine could not open. The store takes them for damaged, and so keeps them. */
  const refused = new Set<string>();
  const { store, read, write } = slot((stored) => {
    if (refused.size && refused.has(JSON.stringify(stored))) throw new Error("The engine refused this save");
    return stored;
  });

  /** Opens what is in storage, and says whether that was something other than the game in hand. */
  async function catchUp() {
    const stored = read();
    if (same(stored, save)) return false;
    if (!stored) {
      // Storage was emptied or spoilt behind the page's back. The game in hand is still good.
      write(save);
      return false;
    }
    const { scene, blocks }: Answer = await ask("table", { action: "open", save: stored });
    if (scene) save = stored;
    else {
      refused.add(JSON.stringify(stored));
      write(save);
    }
    onOpened(scene, blocks);
    return true;
  }

  /** If another tab got there first, its game is opened instead and the answer is null. */
  const request: Request = (action, fields) =>
    queue(async () => {
      const answer: Answer = await ask("table", { ...fields, action, save });
      if (await catchUp()) return null;
      if (answer.save) write((save = answer.save as Save));
      if (answer.ended) {
        const { id, choices, mistakes, won, puzzles } = answer.ended;
        if (choices) recordRound(id, mistakes, { choices, clean: choices - mistakes });
        if (won !== null) recordGame(id, won);
        for (const puzzle of puzzles) recordMistake(puzzle);
      }
      return answer;
    });

  return { store, request, catchUp: () => queue(catchUp), save: () => save };
}

export type TrialStart = Pick<TrialRequest, "mode" | "round" | "start">;

/** A round of `save`, played on from one of its moves. It lives in this page alone, so it changes no score. */
export function trialOf(save: Save | null, start: TrialStart): Request {
  let trial: unknown;
  const queue = inTurn();
  return (action, fields) =>
    queue(async () => {
      const answer = (await ask("look_back", { ...fields, ...start, action, save, trial })) as Answer;
      trial = answer.trial ?? trial;
      return answer;
    });
}
