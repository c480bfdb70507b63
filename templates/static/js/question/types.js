// The shapes that engine/loba/quiz gives, and what the parts of the widget expect of each other.

/** @typedef {import("../blocks.js").Block} Block */
/** @typedef {import("../blocks.js").Text} Text */
/** @typedef {import("../cards.js").Face} Face */
/** @typedef {import("../dom.js").Child} Child */

/** @typedef {{id: string, text?: Text, card?: string}} Choice */
/** @typedef {{card: string, meld: number, result?: string}} Move */
/** @typedef {{table: Face[][], hand: Face[], moves: Move[]}} Board */
/** @typedef {{row: Face[], label?: Text, field?: string}} Row `field` is set if the learner may change it. */

/**
 * @typedef {object} Question
 * @property {{kind: string} & Record<string, unknown>} position
 * @property {string[]} rules
 * @property {Text[]} context
 * @property {Text} prompt
 * @property {Row[]} rows
 * @property {"choice" | "several" | "cards" | "moves" | "number"} input
 * @property {Choice[]} [choices]
 * @property {{prompt: Text, choices: Choice[]}} [why]
 * @property {Face[]} [hand]
 * @property {{label: Text, size: number}[]} [slots]
 * @property {Board} [board]
 * @property {Record<string, Outcome>} [outcomes]
 * @property {Record<string, {belongs: boolean, blocks: Block[]}>} [parts]
 * @property {Block[][]} hints
 * @property {Block[]} solution
 */

/**
 * @typedef {object} Outcome
 * @property {boolean | null} [correct] Null while moves are under way; missing if the answer was unreadable.
 * @property {Block[]} blocks
 * @property {"legal" | "illegal"} [verdict]
 * @property {boolean} [explained] The worked solution follows the blocks.
 * @property {"why"} [next]
 * @property {string[]} [misjudged]
 * @property {Board} [board]
 * @property {{move: Move, text: Text, row: Face[]}[]} [ends]
 * @property {{code: string}} [error]
 */

/**
 * What an input tells the widget.
 * @typedef {object} Host
 * @property {unknown} draft What it last kept, on an earlier visit. Not to be trusted.
 * @property {(draft: unknown) => void} keep The learner has changed an answer that is not yet given.
 * @property {(answer: unknown) => void} submit
 */

/**
 * A way of answering.
 * @typedef {object} Input
 * @property {Child | Child[]} [felt] Goes on the table.
 * @property {Child | Child[]} [controls] Goes under it.
 * @property {HTMLElement} [follow] Goes after a first verdict that asks for more.
 * @property {(answer: any, outcome: Outcome) => void} [show]
 */

/**
 * @typedef {object} Result
 * @property {string} id
 * @property {string} kind
 * @property {boolean} correct
 * @property {boolean} firstTry No wrong answer came before.
 * @property {number} hints How many were opened.
 * @property {boolean} solutionSeen
 * @property {string[]} rules The deciding one first.
 */

export {};
