// Reads what is typed for a hand: a number, a sum such as 10+20+5, or a bonus such as -10.
import { readNumber } from "../../platform/text";

export const PLUS = "+";
export const MINUS = "−";

/**
 * @param text In any digits that `readNumber` knows.
 * @returns Null if it is none of the three.
 */
export function readSum(text: string): number | null {
  const bare = text.replace(/\p{Cf}/gu, "").trim();
  const negative = /^[\p{Pd}−]/u.test(bare);
  // A plus with nothing after it yet adds nothing.
  const terms = negative ? [bare.slice(1)] : bare.replace(/\+$/, "").split(PLUS);
  let sum = 0;
  for (const term of terms) {
    const value = /^\p{Nd}{10,}$/u.test(term.trim()) ? Infinity : readNumber(term);
    if (value === null) return null;
    sum += value;
  }
  return negative ? 0 - sum : sum;
}
