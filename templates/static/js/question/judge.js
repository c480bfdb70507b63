// Gets the outcome of an answer: from the engine, or else from what the same engine said at build time.
import { EngineFailed, ask, onState, state } from "../engine/client.js";

/** @typedef {import("./types.js").Question} Question */
/** @typedef {import("./types.js").Outcome} Outcome */

/** @param {Question} data */
export function needsEngine(data) {
  return !data.outcomes && !data.parts;
}

/**
 * @param {Question} data
 * @param {unknown} answer
 * @returns {Promise<{outcome: Outcome, by: "engine" | "build"}>}
 */
export async function judge(data, answer) {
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

/**
 * Asks the engine, however long it takes to load and however often it has to be retried.
 * @param {string} call
 * @param {Record<string, unknown>} fields
 * @returns {Promise<any>}
 */
export async function askWhenAble(call, fields) {
  for (;;) {
    try {
      return await ask(call, fields);
    } catch (error) {
      if (!(error instanceof EngineFailed)) throw error;
      await whenReady();
    }
  }
}

/** @returns {Promise<void>} */
function whenReady() {
  return new Promise((resolve) => {
    const stop = onState(({ status }) => status === "ready" && queueMicrotask(() => resolve(stop())));
  });
}

let prepared = false;

/**
 * The engine loads its questions on first use. This gets that done before the first answer.
 * @param {Question} data
 */
export function prepare(data) {
  if (!prepared) whenReady().then(() => askWhenAble("question", { position: data.position }));
  prepared = true;
}

/**
 * @param {Question} data
 * @param {unknown} answer
 * @returns {Outcome | undefined}
 */
function stored({ outcomes, parts }, answer) {
  if (outcomes) return Object.entries(outcomes).find(([id]) => id === answer)?.[1];
  if (!parts || !Array.isArray(answer)) return undefined;
  const misjudged = Object.keys(parts).filter((id) => parts[id].belongs !== answer.includes(id));
  const told = misjudged.flatMap((id) => parts[id].blocks);
  const rules = new Set(told.flatMap((block) => ("rule" in block ? [block.rule] : [])));
  const blocks = [...told.filter((block) => !("rule" in block)), ...[...rules].map((rule) => ({ rule }))];
  const correct = misjudged.length === 0;
  return { correct, verdict: correct ? "legal" : "illegal", blocks, explained: correct, misjudged };
}
