// Asks the browser not to erase the site's storage by itself.
// Most browsers decide at once, unseen, and may agree on a later visit. Firefox asks the reader, who must not be pestered.
import { Note } from "./note";

/** Nobody reads a question and answers it in less. */
const AT_ONCE_MS = 700;
const LEFT_IN_PEACE_MS = 90 * 86_400_000;

const question = new Note("loba.persistence", 1, ({ asked }) => ({ asked: Number(asked) }));

let answer: Promise<boolean> | undefined;

/** @returns Whether storage is persistent. It is pending for as long as the reader does not answer. */
export function askToPersist(): Promise<boolean> {
  return (answer ??= ask().catch(() => false)); // An old browser or an insecure page has no `navigator.storage`.
}

/**
 * Whether the browser has promised. Before Safari 17, WebKit always agreed and protected nothing. Its version cannot
 * be told in every browser that is built on it, so it is believed only on the home screen.
 */
export async function isLasting() {
  const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);
  const isInstalled =
    ("standalone" in navigator && navigator.standalone === true) || matchMedia("(display-mode: standalone)").matches;
  return (await askToPersist()) && (!isWebKit || isInstalled);
}

async function ask() {
  if (await navigator.storage.persisted()) return true;
  const asked = Date.now();
  if (asked - (question.read()?.asked ?? 0) < LEFT_IN_PEACE_MS || !question.write({ asked })) return false;
  const granted = await navigator.storage.persist();
  if (Date.now() - asked < AT_ONCE_MS) question.write(null);
  return granted;
}
