// What a table can be seated at: the saved game, or a trial. Each asks the engine, and keeps what comes back.
import type { Block, Refusal, TableAnswer, TableRequest, TableScene, TrialAnswer, TrialRequest } from "engine-types";
import { recordGame, recordMistake, recordRound } from "../../domain/progress/practice";
import { ask } from "../../platform/engine/client";
import { same } from "../../platform/storage/store";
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

/** `onOpened` hears of each game that is found in storage, or of why it cannot be opened. */
export function savedGame(onOpened: (scene: TableScene | undefined, fault: Block[] | undefined) => void) {
  let save: Save | null = null;
  const queue = inTurn();
  /** Saves that the engine could not open. The store takes them for damaged, and so keeps them. */
  const refused = new Set<string>();
  const store = gameStore((stored) => {
    if (refused.has(JSON.stringify(stored))) throw new Error("The engine refused this save");
    return stored;
  });

  /** Opens what is in storage, and says whether that was something other than the game in hand. */
  async function catchUp() {
    const stored = store.read();
    if (same(stored, save)) return false;
    if (!stored) {
      // Storage was emptied or spoilt behind the page's back. The game in hand is still good.
      store.write(save);
      return false;
    }
    const { scene, blocks }: Answer = await ask("table", { action: "open", save: stored });
    if (scene) save = stored;
    else {
      refused.add(JSON.stringify(stored));
      store.write(save);
    }
    onOpened(scene, blocks);
    return true;
  }

  /** If another tab got there first, its game is opened instead and the answer is null. */
  const request: Request = (action, fields) =>
    queue(async () => {
      const answer: Answer = await ask("table", { ...fields, action, save });
      if (await catchUp()) return null;
      if (answer.save) store.write((save = answer.save as Save));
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
