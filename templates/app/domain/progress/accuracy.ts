// Accuracy over time: the share of the learner's own real choices that drew no finding.
import type { Round } from "./history";

/** As many as have room for their numbers on a phone. */
const MOST_POINTS = 8;
/** How many rounds at each end are compared. */
const COMPARED = { least: 3, most: 10 };

/** The mean of the rounds, as for the bots, in whole per cent. Only a clean slate is 100. */
function accuracyOf(rounds: Round[]) {
  const mean = rounds.reduce((sum, { choices = 1, clean = 0 }) => sum + clean / choices, 0) / rounds.length;
  return mean < 1 ? Math.min(Math.round(100 * mean), 99) : 100;
}

/** Leaves out the rounds that have no accuracy. Only the oldest point may stand for fewer than `size` rounds. */
export function accuracyOverTime(recorded: Round[]) {
  const rounds = recorded.filter(({ choices }) => choices);
  const size = Math.ceil(rounds.length / MOST_POINTS);
  const points = [];
  for (let to = rounds.length; to > 0; to -= size) {
    const before = Math.max(to - size, 0);
    points.unshift({ from: before + 1, to, at: rounds[to - 1].at, value: accuracyOf(rounds.slice(before, to)) });
  }
  const n = Math.min(Math.floor(rounds.length / 2), COMPARED.most);
  const trend =
    n < COMPARED.least ? null : { n, first: accuracyOf(rounds.slice(0, n)), latest: accuracyOf(rounds.slice(-n)) };
  return { size, points, trend };
}
