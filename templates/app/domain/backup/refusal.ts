// Why something cannot be restored.

export class Refusal extends Error {
  /** @param reason The name of a message under `backup.refused`. */
  constructor(
    reason: string,
    readonly facts: { part?: string; pieces?: number[]; of?: number } = {},
  ) {
    super(reason);
  }
}

/** Twice what a browser lets a site store. */
export const LARGEST_BYTES = 10_000_000;
