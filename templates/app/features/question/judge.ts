// Gets the outcome of an answer: from the engine, or else from what the same engine said at build time.
import { EngineFailed, ask, onState, state } from "../../platform/engine/client";
import type { Outcome, Question } from "./types";

export function needsEngine(data: Question) {
  return !data.outcomes && !data.parts;
}

export async function judge(data: Question, answer: unknown): Promise<{ outcome: Outcome; by: "engine" | "build" }> {
  const request = { position: data.position, answer };
  const outcome = stored(data, answer);
  if (!outcome) return { outcome: await askWhenAble("grade", request), by: "engine" };
  if (state().status === "ready") {
    try {
      return { outcome: await ask("grade", request), by: "engine" };
    } catch (error) {
      if (!(error instanceof EngineFailed)) throw error;
    }
  }
  return { outcome, by: "build" };
}

/** Asks the engine, however long it takes to load and however often it has to be retried. */
export async function askWhenAble(call: any, fields: Record<string, unknown>): Promise<any> {
  for (;;) {
    try {
      return await ask(call, fields);
    } catch (error) {
      if (!(error instanceof EngineFailed)) throw error;
      await whenReady();
    }
  }
}

function whenReady(): Promise<void> {
  return new Promise((resolve) => {
    const stop = onState(({ status }) => status === "ready" && queueMicrotask(() => resolve(stop())));
  });
}

let prepared = false;

/** The engine loads its questions on first use. This gets that done before the first answer. */
export function prepare(data: Question) {
  if (!prepared) whenReady().then(() => askWhenAble("question", { position: data.position }));
  prepared = true;
}

function stored({ outcomes, parts }: Question, answer: unknown): Outcome | undefined {
  if (outcomes) return Object.entries(outcomes).find(([id]) => id === answer)?.[1];
  if (!parts || !Array.isArray(answer)) return undefined;
  const misjudged = Object.keys(parts).filter((id) => parts[id].belongs !== answer.includes(id));
  const told = misjudged.flatMap((id) => parts[id].blocks);
  const rules = new Set(told.flatMap((block) => ("rule" in block ? [block.rule] : [])));
  const blocks = [...told.filter((block) => !("rule" in block)), ...[...rules].map((rule) => ({ rule }))];
  const correct = misjudged.length === 0;
  return { correct, verdict: correct ? "legal" : "illegal", blocks, explained: correct, misjudged };
}
