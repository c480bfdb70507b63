// Texts that could not be read. Each lies untouched beside the record that it once was, as KEY.kept.TIME.

/** By their own keys. */
export function keptAside(key: string): Record<string, string> {
  try {
    return Object.fromEntries(
      Object.entries(localStorage)
        .filter(([name]) => name.startsWith(`${key}.kept.`))
        .sort(),
    );
  } catch {
    return {}; // Storage is blocked.
  }
}

/** @returns False if there was no room. */
export function keepAside(key: string, text: string) {
  const kept = keptAside(key);
  let time = Date.now();
  while (`${key}.kept.${time}` in kept) time++;
  try {
    if (!Object.values(kept).includes(text)) localStorage.setItem(`${key}.kept.${time}`, text);
    return true;
  } catch {
    return false;
  }
}
