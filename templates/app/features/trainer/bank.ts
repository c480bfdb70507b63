// Every written puzzle of the page's language, in one file.
import { root } from "../../platform/address";
import { find } from "../../ui/dom";
import type { Text } from "../../ui/old-blocks";
import type { Question } from "../question/types";

export type Written = {
  slug: string;
  title: string;
  theme: string;
  level: number;
  /** Those that it asks about. */
  ruleSets: string[];
  /** The rule sets whose players get it without asking. */
  suits: string[];
  note: Text;
  question: Question;
};

let arriving: Promise<Written[] | null> | undefined;

/** The puzzles in playing order, or null if they did not come. The next call then tries again. */
export function loadBank(): Promise<Written[] | null> {
  return (arriving ??= fetch(root() + find("#trainer").dataset.bank)
    .then((response) => response.json())
    .catch(() => {
      arriving = undefined;
      return null;
    }));
}
