// Whose turn it is among the kinds of puzzle.

/** "Is this meld legal?" A newcomer meets it `first` times, and then it comes back after each `between` others. */
const WAY_IN = { kind: "meld", first: 4, between: 3 };

type Placed = { position: string | null };

export const kindOf = ({ position }: Placed) => new URLSearchParams(position ?? "").get("kind");

/**
 * The kinds in the order in which they are wanted: the one that has waited longest first.
 * @param met The latest last.
 */
export function kindsInTurn(kinds: string[], met: Placed[]) {
  const order = met.map(kindOf);
  const byWait = [...kinds].sort((one, other) => order.lastIndexOf(one) - order.lastIndexOf(other));
  const others = byWait.filter((kind) => kind !== WAY_IN.kind);
  const isDue = met.length < WAY_IN.first || !order.slice(-WAY_IN.between).includes(WAY_IN.kind);
  if (isDue) return [WAY_IN.kind, ...others];
  // Where little else is on offer, it still comes before a kind that has only just been.
  const early = others.filter((kind) => kind !== order.at(-1));
  return [...new Set([...early, WAY_IN.kind, ...others])];
}
