// Tells which of two copies of a game is the later one, and makes one game of them where that loses nothing.
import { inOrder } from "./combine";
import { alike, newId, roundIn, type Round, type Sheet } from "./sheet";

/** By game, the name under which this page counts its changes, and how many it has made. */
const own = new Map<string, [writer: string, count: number]>();

/** The sheet with one more change counted. It follows on from each of `past`. */
export function stamped(sheet: Sheet, ...past: Sheet[]): Sheet {
  const edits = { ...sheet.edits };
  for (const [writer, count] of past.flatMap((each) => Object.entries(each.edits)))
    edits[writer] = Math.max(edits[writer] ?? 0, count);
  const last = own.get(sheet.id);
  // A copy that lacks this page's last change must not seem to have it.
  const [writer, count] = last && edits[last[0]] === last[1] ? last : [newId().split("-")[0], 0];
  own.set(sheet.id, [writer, count + 1]);
  return { ...sheet, edits: { ...edits, [writer]: count + 1 } };
}

export const sameScores = (one: Sheet, other: Sheet) =>
  alike({ ...one, id: 0, edits: 0 }, { ...other, id: 0, edits: 0 });

const hasEditsOf = (one: Sheet, other: Sheet) => Object.entries(other.edits).every(([by, n]) => one.edits[by] >= n);

/** A sheet of an earlier format has counted no changes, and may be of any age. */
const isLater = (one: Sheet, other: Sheet) =>
  !alike(other.edits, {}) && hasEditsOf(one, other) && !hasEditsOf(other, one);

function hasScoresOf(one: Sheet, other: Sheet) {
  return other.rounds.every(({ id, hands }) =>
    hands.every((hand, at) => !hand || alike(hand, roundIn(one, id)?.hands[at])),
  );
}

/**
 * The later copy; or, if neither is known to be, one with the rounds and scores of both. A round is dropped if the copy
 * that dropped it knows all that the other does. Null if they disagree in any other way.
 */
export function reconciled(here: Sheet, copy: Sheet): Sheet | null {
  if (isLater(here, copy)) return here;
  if (isLater(copy, here)) return copy;
  const rounds = inOrder(copy, here).map((id): Round => {
    const [one, other = one] = [here, copy].flatMap((sheet) => roundIn(sheet, id) ?? []);
    return {
      ...one,
      dropped: one.dropped || other.dropped,
      hands: one.hands.map((hand, at) => hand ?? other.hands[at]),
    };
  });
  const both = { ...here, rounds };
  const agrees = (one: Sheet, other: Sheet) =>
    hasScoresOf(both, one) &&
    one.rounds.every((round) => {
      const { dropped, hands, ...asks } = roundIn(both, round.id) ?? round;
      const mayDrop = dropped === round.dropped || (hasScoresOf(other, one) && hasEditsOf(other, one));
      return (
        mayDrop &&
        alike(round, { ...asks, dropped: round.dropped, hands: round.hands }) &&
        hands.filter((hand) => hand?.out).length < 2
      );
    });
  if (!sameScores(both, { ...copy, rounds }) || !agrees(here, copy) || !agrees(copy, here)) return null;
  if (rounds.every((round) => round.dropped)) return null;
  return sameScores(both, here) ? here : stamped(both, copy);
}
