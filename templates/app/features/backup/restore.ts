// Puts a backup's records into their stores: every check and question comes before any change.
import { canonical, type Records } from "./format";
import { PARTS, isUnreadable, recordOf, troubleOf, type Part } from "./parts";
import { Refusal } from "./refusal";

export type Opened = { part: Part; data: any; beside: any };
export type Outcome = "merged" | "restored" | "same" | "kept" | "unsound" | "unsaved" | "unreadable";

export async function restore(
  records: Records,
  mayReplace: (part: Part, here: any, backup: any) => Promise<boolean>,
): Promise<{ name: string; outcome: Outcome }[]> {
  const opened = openAll(records);
  /** Why a record stays, or null if it may be replaced. */
  const objections: Map<Part, Outcome | null> = new Map();
  for (const { part, data } of opened.filter(wouldReplace)) {
    if (!(await mayReplace(part, recordOf(part), data))) objections.set(part, "kept");
    else objections.set(part, !part.isSound || (await part.isSound(data)) ? null : "unsound");
  }
  return opened.map((each) => {
    // Another tab may have saved one while a question was open.
    const unasked = !objections.has(each.part) && wouldReplace(each);
    return { name: each.part.name, outcome: unasked ? "kept" : (objections.get(each.part) ?? put(each)) };
  });
}

function openAll(records: Records): Opened[] {
  const known = PARTS.flatMap(({ store, beside }) => [store.key, beside?.key]);
  if (Object.keys(records).some((key) => !known.includes(key))) throw new Refusal("newer");
  const opened = PARTS.filter(({ store }) => store.key in records).map((part) => {
    const [data, beside] = [part.store, part.beside].map((store) => {
      return store && store.key in records ? open(store, records[store.key], part.name) : null;
    });
    return { part, data, beside };
  });
  if (!opened.length) throw new Refusal("empty");
  return opened;
}

function open(store: Part["store"], data: any, part: string) {
  if (!(Number.isInteger(data?.format) && data.format >= 1)) throw new Refusal("damaged", { part });
  if (data.format > store.format) throw new Refusal("newer");
  try {
    return store.open(data);
  } catch {
    throw new Refusal("damaged", { part });
  }
}

function wouldReplace({ part, data }: Opened) {
  const here = recordOf(part);
  return !part.add && here !== null && canonical(here) !== canonical(data);
}

function put({ part, data, beside }: Opened): Outcome {
  const before = recordOf(part);
  const wasSaved = !troubleOf(part);
  const saved = part.add ? part.add(data) : part.store.write(data);
  if (!saved) return isUnreadable(part) ? "unreadable" : "unsaved";
  if (wasSaved && canonical(before) === canonical(recordOf(part))) return "same";
  part.beside?.write(beside);
  return part.add && before ? "merged" : "restored";
}
