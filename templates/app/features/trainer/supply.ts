// Gets a puzzle: the one that an address names, or the next for this learner.
import type { Block, Dealt, Refusal } from "engine-types";
import { toAddress } from "../../domain/house/choice";
import { tidy } from "../../domain/house/game";
import { storedRules, tableRules } from "../../domain/house/table-rules";
import { DAILY_PUZZLES } from "../../domain/progress/history";
import { finishMistake } from "../../domain/progress/practice";
import { positionName } from "../../domain/progress/record";
import { type Mistake, type Situation, type Wish, candidates } from "../../domain/trainer/choosing";
import { dayName, readDay } from "../../domain/trainer/days";
import { type Bank, inPlayingOrder } from "../../domain/trainer/filters";
import { type Fit, type Puzzle, type Table, type Written, knownFit } from "../../domain/trainer/puzzle";
import { home, root } from "../../platform/address";
import { askIfRunning, state } from "../../platform/engine/client";
import { t } from "../../platform/text";

/** Why there is no puzzle. */
export type Lack = { lack: "no_engine" | "no_bank" | "nothing_fits" | "no_reviews" | "bad_link"; blocks?: Block[] };
export type Coming = Promise<Puzzle | Lack>;

export const trainerAddress = (query = "") => `${home()}puzzles/${query && "?"}${query}`;
export const isEngineReady = () => state().status === "ready";
export const readTable = (): Table => ({ choice: tidy(tableRules()), isSet: storedRules() !== null });

let arriving: Promise<Bank | null> | undefined;

/** Every written puzzle in playing order, or null if the file did not come. The next call then tries again. */
export function loadBank(file: string): Promise<Bank | null> {
  return (arriving ??= fetch(root() + file)
    .then((response) => response.json())
    .then(inPlayingOrder)
    .catch(() => {
      arriving = undefined;
      return null;
    }));
}

/** What the engine has said of written puzzles at tables that the build did not know. */
const learnt = new Map<string, Fit>();
const fitKey = ({ slug }: Written, { choice }: Table) => `${slug}?${toAddress(choice)}`;
const fitOf = (written: Written, table: Table) => knownFit(written, table.choice) ?? learnt.get(fitKey(written, table));

export async function askFit(written: Written, table: Table): Promise<Fit | undefined> {
  const request = { position: written.question.position, relies_on: written.reliesOn, table: table.choice };
  const answer = await askIfRunning("fit", request);
  if (answer) learnt.set(fitKey(written, table), "fit" in answer ? answer.fit : "differs");
  return fitOf(written, table);
}

export function fromWritten(written: Written, table: Table): Puzzle {
  const { slug, title, level, skill, slip, question } = written;
  const address = `${trainerAddress()}${slug}/`;
  return { address, title, level, skill, slip, question, written, fit: fitOf(written, table) };
}

async function fitted(written: Written, table: Table) {
  if (!fitOf(written, table) && isEngineReady()) await askFit(written, table);
  return fromWritten(written, table);
}

export async function writtenPuzzle(slug: string, bank: Bank | null, table: Table): Coming {
  const written = bank?.puzzles.find((puzzle) => puzzle.slug === slug);
  return written ? fitted(written, table) : { lack: bank ? "bad_link" : "no_bank" };
}

/** A link is one of the daily five only if it holds that very position, which one from another release may not. */
export async function linkedPuzzle(query: URLSearchParams, table: Table): Coming {
  const puzzle = await fromEngine(askIfRunning("linked", { link: Object.fromEntries(query), table: table.choice }));
  const day = readDay(query.get("daily"));
  if (!day || "lack" in puzzle) return puzzle;
  const number = Number(query.get("number"));
  if (Number.isInteger(number) && number >= 1 && number <= DAILY_PUZZLES) {
    const ofDay = await dailyPuzzle(day, number - 1, table);
    if ("question" in ofDay && positionName(ofDay.question.position) === positionName(puzzle.question.position))
      return ofDay;
  }
  return { ...puzzle, address: `${puzzle.address}&daily=${day}`, title: t("trainer.daily", { date: dayName(day) }) };
}

/** `place` counts from 0. */
export async function dailyPuzzle(day: string, place: number, table: Table): Coming {
  const puzzle = await fromEngine(askIfRunning("daily", { date: day, number: place + 1, table: table.choice }));
  if ("lack" in puzzle) return puzzle;
  const address = `${puzzle.address}&daily=${day}&number=${place + 1}`;
  return { ...puzzle, address, title: t("trainer.five.title", { date: dayName(day) }), daily: { day, place } };
}

/** `onWait` is called if the puzzle has to wait for the engine. */
export async function nextPuzzle(
  learner: Omit<Situation, "fitOf" | "engineReady" | "now">,
  onWait: () => void,
): Coming {
  const { table, reviews } = learner;
  const engineReady = isEngineReady();
  const situation = { ...learner, engineReady, now: Date.now(), fitOf: (written: Written) => fitOf(written, table) };
  let why: Lack = { lack: reviews === "only" ? "no_reviews" : "nothing_fits" };
  for (const { review, mustHold, ...source } of candidates(situation)) {
    if ("written" in source) {
      const puzzle = await fitted(source.written, table);
      // Now that it is known not to hold, another will stand in its place.
      return mustHold && puzzle.fit !== "holds" ? nextPuzzle(learner, onWait) : { ...puzzle, review };
    }
    if (!engineReady) onWait();
    const made = await ("wish" in source ? wishedPuzzle(source.wish, table) : ownPuzzle(source.mistake, table));
    if ("question" in made) return { ...made, review };
    if (made.lack === "no_engine") why = made;
  }
  return why;
}

/** A narrow filter may have few puzzles. To get the same one again would look as if the button had done nothing. */
let lastDealt = "";

async function wishedPuzzle(wish: Wish, table: Table, tries = 5): Coming {
  const seed = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const made = await fromEngine(askIfRunning("generate", { ...wish, seed, table: table.choice }));
  if ("lack" in made) return made;
  if (made.address === lastDealt && tries > 1) return wishedPuzzle(wish, table, tries - 1);
  lastDealt = made.address;
  return { ...made, rule: wish.rule };
}

async function ownPuzzle({ id, puzzle }: Mistake, table: Table): Coming {
  const made = await fromEngine(askIfRunning("recalled", { position: puzzle.position, table: table.choice }));
  if ("question" in made) return { ...made, mistake: id };
  // One that the engine refuses would be due for ever. It stays in the record.
  if (made.lack === "bad_link") finishMistake(id);
  return made;
}

async function fromEngine(asked: Promise<Dealt | Refusal | null>): Coming {
  const answer = await asked;
  if (!answer) return { lack: "no_engine" };
  if ("error" in answer) return { lack: "bad_link", blocks: answer.blocks };
  if (!answer.puzzle) return { lack: "nothing_fits" };
  const { link, ...posed } = answer.puzzle;
  return { ...posed, address: trainerAddress(String(new URLSearchParams(link))), title: t("trainer.fresh") };
}
