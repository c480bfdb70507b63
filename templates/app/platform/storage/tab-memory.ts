// What one tab keeps through a reload or a language switch. Nothing here is worth a warning if it is lost.

/** @returns Null if there is nothing. Not to be trusted. */
export function recall(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null; // Storage is blocked, or holds something else.
  }
}

/** @returns Whether it was kept. */
export function remember(key: string, value: unknown) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false; // The page works just as well; the next one only starts afresh.
  }
}
