// Gets the outcome of an answer: from the engine, or else from what the same engine said at build time.
import type { Calls, OutcomeData, QuestionData, Refusal } from "engine-types";
import { storedOutcome } from "../../domain/question";
import { askIfRunning, onState, state } from "../../platform/engine/client";

export type Judgement = { answer: unknown; outcome: OutcomeData | Refusal; by: "engine" | "build" };

export async function judge(data: QuestionData, answer: unknown): Promise<Judgement> {
  const request = { position: data.position, answer };
  const outcome = storedOutcome(data, answer);
  if (!outcome) return { answer, outcome: await askWhenAble("grade", request), by: "engine" };
  const live = state().status === "ready" && (await askIfRunning("grade", request));
  return live ? { answer, outcome: live, by: "engine" } : { answer, outcome, by: "build" };
}

/** Asks the engine, however long it takes to load and however often it has to be retried. */
export async function askWhenAble<Call extends keyof Calls>(call: Call, fields: Calls[Call]["request"]) {
  for (;;) {
    const answer = await askIfRunning(call, fields);
    if (answer) return answer;
    await whenReady();
  }
}

function whenReady(): Promise<void> {
  return new Promise((resolve) => {
    const stop = onState(({ status }) => status === "ready" && queueMicrotask(() => resolve(stop())));
  });
}

let prepared = false;

/** The engine loads its questions on first use. This gets that done before the first answer. */
export function prepare({ position }: QuestionData) {
  if (!prepared) whenReady().then(() => askIfRunning("question", { position }));
  prepared = true;
}
