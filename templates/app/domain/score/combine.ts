// Joins two lots of changes to one sheet: two tabs', or an undo and whatever has happened since.
import { same } from "../../platform/storage/store";
import { roundIn, type Round, type Sheet } from "./sheet";

/**
 * `onto`, with what was changed between `from` and `to`. Where both changed one thing, `onto` stands, and
 * `whole` is false.
 */
export function combine(from: Sheet, to: Sheet, onto: Sheet): { sheet: Sheet; whole: boolean } {
  let whole = true;

  /** @param versions As it was, as it is wanted, and as it is now. */
  function newest<Whole, Part>(versions: Whole[], partOf: (version: Whole) => Part) {
    const [was, wanted, now] = versions.map(partOf);
    if (same(now, was)) return wanted;
    whole &&= same(wanted, was) || same(wanted, now);
    return now;
  }

  /** Nothing, if the round is to go. */
  function newestRound(id: string): Round | undefined {
    const versions = [from, to, onto].map((sheet) => roundIn(sheet, id));
    const [was, wanted, now] = versions;
    if (!wanted || !now) return newest(versions, (round) => round);
    // With no common past, as in a restored backup, only the scores are taken over.
    const rounds = [was ?? { ...wanted, hands: now.hands.map(() => null) }, wanted, now];
    const asks = newest(rounds, ({ contract, name, dealt }) => ({ contract, name, dealt }));
    const dropped = newest(rounds, (round) => round.dropped);
    const hands = now.hands.map((_, seat) => newest(rounds, (round) => round.hands[seat]));
    const oneOut = hands.filter((hand) => hand?.out).length <= 1;
    whole &&= oneOut;
    return { id, ...asks, dropped, hands: oneOut ? hands : now.hands };
  }

  const sheets = [from, to, onto];
  const names = onto.names.map((_, seat) => newest(sheets, (sheet) => sheet.names[seat]));
  const firstDealer = newest(sheets, (sheet) => sheet.firstDealer);
  const choice = newest(sheets, ({ rules, options }) => ({ rules, options }));
  const rounds = inOrder(to, onto).flatMap((id) => newestRound(id) ?? []);
  return { sheet: { ...onto, names, firstDealer, ...choice, rounds }, whole };
}

/** The id of every round in either. One that only `to` has follows the round that it follows there. */
function inOrder(to: Sheet, onto: Sheet) {
  const ids = onto.rounds.map(({ id }) => id);
  to.rounds.forEach(({ id }, place) => {
    if (!ids.includes(id)) ids.splice(ids.indexOf(to.rounds[place - 1]?.id) + 1, 0, id);
  });
  return ids;
}
