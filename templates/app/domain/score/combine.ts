// Joins two lots of changes to one sheet: two tabs', or an undo and whatever has happened since.
import { isSheet } from "./format";
import { alike, roundIn, type Round, type Sheet } from "./sheet";

/**
 * `onto`, with what was changed between `from` and `to`. Where both changed one thing, or the changes make no sheet
 * together, `onto` stands, and `whole` is false.
 */
export function combine(from: Sheet, to: Sheet, onto: Sheet): { sheet: Sheet; whole: boolean } {
  let whole = true;

  /** `versions` are as it was, as it is wanted, and as it is now. */
  function newest<Whole, Part>(versions: Whole[], partOf: (version: Whole) => Part) {
    const [was, wanted, now] = versions.map(partOf);
    if (alike(now, was)) return wanted;
    whole &&= alike(wanted, was) || alike(wanted, now);
    return now;
  }

  const sheets = [from, to, onto];
  const everybody = [...Array(Math.max(...sheets.map(({ names }) => names.length))).keys()];
  const names = everybody.flatMap((player) => newest(sheets, (sheet) => sheet.names[player]) ?? []);

  function newestRound(id: string): Round | undefined {
    const versions = sheets.map((sheet) => roundIn(sheet, id));
    const [was, wanted, now] = versions;
    if (!was || !wanted || !now) return newest(versions, (round) => round);
    const rounds = [was, wanted, now];
    const hands = everybody.map((player) => newest(rounds, (round) => round.hands[player] ?? null));
    const oneOut = hands.filter((hand) => hand?.out).length <= 1;
    whole &&= oneOut;
    return {
      id,
      ...newest(rounds, ({ contract, name, dealt }) => ({ contract, name, dealt })),
      dropped: newest(rounds, (round) => round.dropped),
      hands: oneOut ? hands : now.hands,
      ...newest(rounds, ({ seats, dealer }) => ({ seats, dealer })),
    };
  }

  /** A hand with no player stays, so that the sheet is refused and the hand is not lost. */
  const fitted = ({ hands }: Round) =>
    everybody.flatMap((one) => (hands[one] || one in names ? [hands[one] ?? null] : []));
  const sheet = {
    ...onto,
    names,
    firstDealer: newest(sheets, (sheet) => sheet.firstDealer),
    ...newest(sheets, ({ rules, options }) => ({ rules, options })),
    rounds: inOrder(to, onto)
      .flatMap((id) => newestRound(id) ?? [])
      .map((round) => ({ ...round, hands: fitted(round) })),
    seats: newest(sheets, (sheet) => sheet.seats),
    carried: names.map((_, player) => newest(sheets, (sheet) => sheet.carried[player] ?? 0)),
  };
  return isSheet(sheet) ? { sheet, whole } : { sheet: onto, whole: false };
}

/** The id of every round in either. One that only `to` has follows the round that it follows there. */
export function inOrder(to: Sheet, onto: Sheet) {
  const ids = onto.rounds.map(({ id }) => id);
  to.rounds.forEach(({ id }, place) => {
    if (!ids.includes(id)) ids.splice(ids.indexOf(to.rounds[place - 1]?.id) + 1, 0, id);
  });
  return ids;
}
