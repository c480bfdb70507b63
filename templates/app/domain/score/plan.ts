// The rounds that a sheet's rules call for.
import { gameOf } from "../house/game";
import { blankRound, hasScores, type Sheet } from "./sheet";
import type { Choice } from "../house/choice";

/** How many cards these rules deal for a contract, whether or not they have such a round. */
export function dealFor({ rules, options }: Choice, contract: string) {
  return gameOf({ rules, options: { ...options, rounds: [contract] } }).rounds[0].deal;
}

/**
 * The sheet with its rounds brought into line with its rules. No score is lost: a round that the rules no longer have
 * stays if it has any. What the table has added or dropped stays so.
 */
export function replanned(sheet: Sheet): Sheet {
  const planned = gameOf(sheet).rounds.map(({ code, deal }, at) =>
    blankRound(sheet, String(at + 1), { contract: code, dealt: deal }),
  );
  const rounds = sheet.rounds.flatMap((round) => {
    const plan = planned.find(({ id }) => id === round.id);
    if (!plan && /^\d+$/.test(round.id) && !hasScores(round)) return [];
    const contract = (plan ?? round).contract;
    return contract ? { ...round, contract, dealt: dealFor(sheet, contract) } : round;
  });
  return { ...sheet, rounds: [...rounds, ...planned.filter(({ id }) => !rounds.some((round) => round.id === id))] };
}
