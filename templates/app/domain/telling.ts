// Lays an explanation out around the cards that were asked about. The engine pictures those cards within its words;
// here each such picture takes their place on the table, so that they are marked and not drawn again.
import type { Block, CardRow, Face, OutcomeData, Paragraph, QuestionData, Text } from "engine-types";

export type Telling = {
  rows: CardRow[];
  /** The verdict on the cards, where the reason needs it to make sense. */
  lead?: Text;
  reason: Text;
  rest: Block[];
};

export const namesOf = (faces: Face[]) => faces.map(({ card }) => card).join(" ");

/** `faces` less one copy of each of `gone`, or undefined if it lacks one. */
function without(faces: Face[], gone: Face[]) {
  const left = [...faces];
  for (const { card } of gone) {
    const at = left.findIndex((face) => face.card === card);
    if (at < 0) return undefined;
    left.splice(at, 1);
  }
  return left;
}

/** @param asked Its last row is the hand, if there is one: the cards that a picture may put on the table. */
export function tell(asked: CardRow[], blocks: Block[], { withLead = true } = {}): Telling {
  const rows = asked.map((row) => ({ ...row, isMarked: false }));
  const hand = rows.at(-1);

  function place({ row: picture, label }: CardRow) {
    const same = rows.filter(({ row }) => without(picture, row)?.length === 0);
    const free = same.find(({ isMarked }) => !isMarked);
    if (free) return Object.assign(free, { row: picture, isMarked: true });
    if (same.length) return !label || same.some(({ row }) => namesOf(row) === namesOf(picture));
    if (!hand || hand.isMarked) return false;
    const meld = rows.find((one) => one !== hand && !one.isMarked && without(picture, one.row)?.length === 1);
    const left = without(hand.row, without(picture, meld?.row ?? []) ?? []);
    // A new meld with cards "just added" is a suggestion, and not what the learner laid.
    if (!left || (!meld && picture.some(({ mark }) => mark === "new"))) return false;
    hand.row = left;
    return meld
      ? Object.assign(meld, { row: picture, isMarked: true })
      : rows.splice(-1, 0, { row: picture, isMarked: true });
  }

  let before: Paragraph | undefined;
  const rest = blocks.filter((block) => {
    if ("say" in block) before = block;
    if (!("row" in block)) return true;
    // A picture that a colon or its label introduces is about something else, such as outs or a better move.
    if (String(before?.say.at(-1)).endsWith(":")) return true;
    if (block.label && block.row.some(({ mark, note }) => mark ?? note)) return true;
    // One that only repeats a fix, which its sentence has named, would draw the asked cards again.
    return (
      !place(block) && (block.label ?? (before?.tone === "lead" || block.row.some(({ mark }) => mark === "fault")))
    );
  });
  const take = (at: number) => (at < 0 ? undefined : (rest.splice(at, 1)[0] as Paragraph).say);
  const lead = take(rest[0] && "say" in rest[0] && rest[0].tone === "lead" ? 0 : -1);
  const reason = take(rest.findIndex((block) => "say" in block && block.tone !== "note"));
  return {
    rows: rows.filter(({ row }) => row.length).map(({ row, label }) => ({ row, label })),
    lead: reason && withLead ? lead : undefined,
    reason: reason ?? lead ?? [],
    rest,
  };
}

/** The learner's own cards, with the marks that their choice has earned. */
function handOf({ hand, choices = [], outcomes, parts }: QuestionData, outcome: OutcomeData, tapped: unknown): Face[] {
  const given = outcome.board?.hand ?? hand;
  if (given) return given;
  return choices.flatMap(({ id, card }, place): Face[] => {
    const isRight = outcomes?.[id].correct ?? parts?.[id].belongs;
    const isWrong = outcomes ? place === tapped : outcome.misjudged?.includes(id);
    const isShown = outcomes && outcome.correct ? place === tapped : true;
    return card ? [{ card, mark: isRight && isShown ? "right" : !isRight && isWrong ? "fault" : undefined }] : [];
  });
}

/** @param tapped The place of the choice that was tapped, since a hand may hold a card twice. */
export function tellOutcome(data: QuestionData, outcome: OutcomeData, tapped: unknown, handLabel: string): Telling {
  const hand = handOf(data, outcome, tapped);
  const table = outcome.board?.table.map((row) => ({ row })) ?? data.rows;
  // "These cards are not a legal meld" adds nothing to the crosses and the reason.
  const isPlainRefusal = outcome.verdict === "illegal" && ["choice", "cards"].includes(data.input);
  return tell(
    hand.length ? [...table, { row: hand, label: [handLabel] }] : table,
    [...outcome.blocks, ...(outcome.explained ? data.solution : [])],
    { withLead: !isPlainRefusal },
  );
}
