// Finds the names in a link that were meant for a rule option. Messengers add names of their own, which are none.
import { terms } from "./options";

/** Each misspelt name, with the one that it is nearest to. `own` are the page's other names. */
export function misspelt(query: URLSearchParams, own: string[] = []): { got: string; meant: string }[] {
  const known = ["rules", ...Object.keys(terms().options), ...own];
  return [...new Set(query.keys())]
    .filter((got) => !known.includes(got) && got.length <= LONGEST_NAME)
    .flatMap((got) => {
      const far = (name: string) => slips(got.toLowerCase().replace(/[-\s]/g, "_"), name);
      const [meant] = [...known].sort((one, other) => far(one) - far(other));
      return far(meant) <= Math.ceil(meant.length / 5) ? [{ got, meant }] : [];
    });
}

const LONGEST_NAME = 40;

/** How many letters must be added, dropped, changed or swapped to turn one word into the other. */
function slips(one: string, other: string) {
  const rows = [Array.from({ length: other.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= one.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= other.length; j++) {
      row[j] = Math.min(row[j - 1] + 1, rows[i - 1][j] + 1, rows[i - 1][j - 1] + Number(one[i - 1] !== other[j - 1]));
      if (i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1])
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
  }
  return rows[one.length][other.length];
}
