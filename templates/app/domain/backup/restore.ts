// Puts a backup's records into their stores: every check and question comes before any change.
import { keepAside } from "../../platform/storage/aside";
import { fieldsOf, parsed } from "../../platform/storage/fields";
import { gather, isUnreadable, recordOf, storeOf, type Keeper, type Part } from "./part";
import { Refusal } from "./refusal";
import { canonical, type Records } from "./writing";

export type Outcome = "merged" | "restored" | "same" | "kept" | "unsound" | "unsaved" | "unreadable" | "aside";
export type Report = { name: string; outcome: Outcome }[];
export type Judges = {
  mayReplace(part: Part, here: object, backup: object): Promise<boolean>;
  /** A further check, for a record that its store cannot vouch for. */
  isSound(part: Part, data: object): Promise<boolean>;
};
/** What the browser that made the backup could not read. */
type Text = { part: Part; text: string };
type Opened = { part: Part; data: object; beside?: object; from?: Text };

export async function restore(parts: Part[], records: Records, judges: Judges): Promise<Report> {
  const { opened, texts } = openAll(parts, records);
  for (const from of texts) {
    // This release may read what that one could not.
    const { part } = from;
    const data = (part.add || !opened.some((each) => each.part === part)) && reopened(from);
    if (data && (await judges.isSound(part, data))) opened.push({ part, data, from });
  }

  /** Why a record stays, or null if it may be replaced. */
  const objections = new Map<Opened, Outcome | null>();
  for (const each of opened) {
    const here = inTheWay(each);
    if (!here) continue;
    if (!(await judges.mayReplace(each.part, here, each.data))) objections.set(each, "kept");
    else objections.set(each, (await judges.isSound(each.part, each.data)) ? null : "unsound");
  }

  const report = opened.map((each) => {
    // Another tab may have saved one while a question was open.
    const isUnasked = !objections.has(each) && inTheWay(each);
    return { name: each.part.name, outcome: isUnasked ? "kept" : (objections.get(each) ?? put(each)) };
  });
  const left = texts.filter((text) => !opened.some(({ from }) => from === text));
  return left.length ? [...report, { name: "unreadable", outcome: putAside(parts, left) }] : report;
}

function openAll(parts: Part[], records: Records) {
  const texts: Text[] = [];
  for (const [key, text] of Object.entries(records)) {
    const part = parts.find(({ store }) => key.startsWith(`${store.key}.kept.`));
    if (part && typeof text === "string") texts.push({ part, text });
    else if (!parts.some(({ store, beside }) => key === store.key || key === beside?.key)) throw new Refusal("newer");
  }
  const opened = parts.flatMap((part): Opened[] => {
    const [data, beside] = [part.store, part.beside].map((store) =>
      store && store.key in records ? open(store, records[store.key], part.name) : undefined,
    );
    return data ? [{ part, data, beside }] : [];
  });
  if (!opened.length && !texts.length) throw new Refusal("empty");
  return { opened, texts };
}

function open(store: Keeper, record: unknown, part: string) {
  const data = fieldsOf(record);
  if (!Number.isInteger(data.format) || Number(data.format) < 1) throw new Refusal("damaged", { part });
  if (Number(data.format) > store.format) throw new Refusal("newer");
  try {
    return store.open(data);
  } catch {
    throw new Refusal("damaged", { part });
  }
}

function reopened({ part, text }: Text) {
  try {
    const data = open(part.store, parsed(text), part.name);
    canonical(data); // Throws if it is too deep.
    return data;
  } catch {
    return null;
  }
}

/** The different record that this one would replace, if there is one. */
function inTheWay({ part, data }: Opened) {
  const here = recordOf(part);
  return part.add || !here || isAlike(part, here, data) ? null : here;
}

function isAlike(part: Part, one: object | null, other: object | null) {
  return canonical(one) === canonical(other) || Boolean(one && other && part.alike?.(one, other));
}

function put({ part, data, beside }: Opened): Outcome {
  const before = recordOf(part);
  const wasSaved = !storeOf(part)?.trouble;
  const saved = part.add ? part.add(data) : part.store.write(data);
  if (!saved) return isUnreadable(part) ? "unreadable" : "unsaved";
  if (wasSaved && isAlike(part, before, recordOf(part))) return "same";
  part.beside?.write(beside ?? null);
  return part.add && before ? "merged" : "restored";
}

function putAside(parts: Part[], texts: Text[]): Outcome {
  const here = gather(parts).unreadable;
  const saved = texts
    .filter(({ text }) => !here.includes(text))
    .map(({ part, text }) => keepAside(part.store.key, text));
  return !saved.length ? "same" : saved.every(Boolean) ? "aside" : "unsaved";
}
