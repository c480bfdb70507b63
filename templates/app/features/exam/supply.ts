// Gets the test's questions: from the engine if it runs, and else from what it dealt at build time.
import type { ExamQuestion } from "engine-types";
import { type Item, type Sitting, mixed, nameOf, stageOf } from "../../domain/exam";
import type { Choice } from "../../domain/house/choice";
import { wasAnswered } from "../../domain/progress/practice";
import type { Scheme } from "../../domain/progress/standing";
import { root } from "../../platform/address";
import { state } from "../../platform/engine/client";
import { askWhenAble } from "../question/judge";

/** builder/loba_site/pages/exam.py writes it. */
export type Setup = { banks: Record<string, string>; stages: number[]; scheme: Scheme };
/** By stage, and then by deal. */
type Bank = ExamQuestion[][][];

const banks = new Map<string, Bank>();
/** What this page has dealt, answered or not. */
const dealt = new Set<string>();

/** Empty under house options, or if it does not come. */
async function bankFor({ rules, options }: Choice, setup: Setup): Promise<Bank> {
  if (Object.keys(options).length) return [];
  try {
    if (!banks.has(rules)) banks.set(rules, await (await fetch(root() + setup.banks[rules])).json());
  } catch {
    // The engine deals instead.
  }
  return banks.get(rules) ?? [];
}

const isMet = (name: string) => dealt.has(name) || wasAnswered(name);

export async function nextQuestions(sitting: Sitting, table: Choice, setup: Setup): Promise<ExamQuestion[]> {
  const stage = stageOf(sitting, setup.stages);
  const bank = state().status === "ready" ? [] : await bankFor(table, setup);
  let questions = mixed(bank[stage] ?? [], sitting.items, isMet);
  if (!questions) {
    const seed = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const answer = await askWhenAble("exam", { table, stage, seed });
    if ("error" in answer) throw new Error(`The test was refused: ${answer.error.code}`);
    questions = answer.questions;
  }
  for (const one of questions) dealt.add(nameOf(one));
  return questions;
}

/** The same questions in this page's language. */
export async function reworded(items: Item[], table: Choice, setup: Setup): Promise<Item[]> {
  const known = new Map((await bankFor(table, setup)).flat(2).map((one) => [nameOf(one), one.question]));
  return Promise.all(
    items.map(async (item) => {
      const question = known.get(nameOf(item)) ?? (await askWhenAble("question", { position: item.question.position }));
      return "error" in question ? item : { ...item, question };
    }),
  );
}
