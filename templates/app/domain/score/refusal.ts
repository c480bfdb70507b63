/** Why something that was entered cannot be taken. */
export class Refusal extends Error {
  /**
   * @param problem The end of a `score.problem.…` message.
   * @param field The id of the field in which to mend it.
   */
  constructor(
    problem: string,
    readonly facts: Record<string, string | number> = {},
    readonly field?: string,
  ) {
    super(problem);
  }
}

const LONGEST_NAME = 40;

/** A name as it is stored. */
export function readName(typed: string, field: string) {
  const name = typed.replace(/\s+/g, " ").trim();
  if ([...name].length > LONGEST_NAME) throw new Refusal("long_name", { most: LONGEST_NAME }, field);
  return name;
}
