// What one tab keeps through a reload or a language switch. Nothing here is worth a warning if it is lost.

/**
 * @param {string} key
 * @returns {any} Null if there is nothing. Not to be trusted.
 */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null; // Storage is blocked, or holds something else.
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The page works just as well; the next one only starts afresh.
  }
}
