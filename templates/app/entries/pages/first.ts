// play/first/: the real table, answered from a recording and not by the engine.
import "../site";
import { drawBlocks, drawText } from "../../ui/old-blocks";
import { confirmed } from "../../ui/old-confirm";
import { el, fill, find, findAll } from "../../ui/dom";
import { warm } from "../../platform/engine/client";
import { keepPlace, readPlace } from "../../features/first/place";
import { nextTap, pointAt } from "../../features/first/pointing";
import { nameOf, shareOut, type Move, type Recording } from "../../features/first/recording";
import { Table } from "../../features/play/table";
import type { Answer, Fields } from "../../features/play/scene";
import type { Hand } from "../../features/play/hand";

/** Long enough to see one's own discard land, and whose turn it is. */
const BOT_PAUSE_MS = 1200;

const { steps, end, answers, then }: Recording = JSON.parse(find("#guide").dataset.recording ?? "");
const table = new Table(request, () => {});
const [goal, goingDown, restart, ending, counted] = ["#goal", "#going-down", "#restart", "#ending", "#counted"].map(
  (id) => find(id),
);
const progress = el("progress", { max: steps.length, "aria-hidden": "true" });

/** The step to play, or the number of steps at the end. */
let at = 0;
let botTimer = 0;
/** The hint that was last said aloud. */
let hinted: string | undefined;

function goTo(step: number, action: string) {
  at = step;
  clearTimeout(botTimer);
  if (action !== "open") keepPlace(steps[at]?.id ?? null);
  table.show(steps[at]?.scene ?? end, action);
  if (steps[at] && !steps[at].move) botTimer = setTimeout(goTo, BOT_PAUSE_MS, at + 1, "bot");
}

async function request(action: string, fields: Fields = {}): Promise<Answer | null> {
  const step = steps[at];
  if (!step) return null;
  if (action === "arrange") {
    const chosen = String(fields.cards).split(" ").filter(Boolean);
    return step.move?.melds ? { groups: shareOut(chosen, step.move.melds) } : answers[step.answers.lay_down];
  }
  if (action !== "move") return null;
  const move = fields.move as Move;
  if (!step.move || nameOf(move) !== nameOf(step.move))
    return answers[step.answers[nameOf(move)] ?? step.answers[move.do]];
  goTo(at + 1, action);
  return {};
}

function guide(hand: Hand) {
  const step = steps[at];
  // Where a step is about one card, the right one takes a wrong one's place, with no tap to put that back.
  if (step?.move?.card && hand.chosen.length > 1) {
    hand.tap(hand.cards[hand.picks.chosen[0]].key);
    return table.view.draw(step.scene, hand);
  }
  progress.value = at;
  goal.hidden = at > 0;
  goingDown.hidden = at === 0;
  restart.hidden = at === 0;
  fill(find("#contract small"), step ? [step.turn, progress] : end.title);
  const { targets, say } = step?.move
    ? nextTap(step.move, step.scene.prompt, hand, then)
    : { targets: [], say: undefined };
  pointAt(targets);
  if (!step) return showEnding();
  // While the tray is open, the prompt also holds its button.
  if (say || hand.building) fill(find(hand.building ? "#prompt span" : "#prompt"), drawText(say ?? step.scene.prompt));
  if (say && JSON.stringify(say) !== hinted) table.view.announce(...drawText(say));
  hinted = JSON.stringify(say);
}

function showEnding() {
  if (find("#summary").contains(ending)) return;
  fill(counted, drawBlocks(end.summary?.hands.map(({ faces }) => ({ row: faces })) ?? []));
  findAll(".face", counted).forEach((face, place) => face.style.setProperty("--place", String(place)));
  fill(find("#summary"), find("#summary-heading"), ending);
}

async function startAgain() {
  const { question = "", detail, no = "" } = restart.dataset;
  if (steps[at] && !(await confirmed(question, el("p", {}, detail), restart.textContent ?? "", no))) return;
  goTo(0, "new");
  find("#contract").focus();
}

function open() {
  const id = readPlace()?.step;
  goTo(
    id === null
      ? steps.length
      : Math.max(
          steps.findIndex((step) => step.id === id),
          0,
        ),
    "open",
  );
}

for (const tool of findAll("#menu, .tools button:not(#lay_down, #discard)")) tool.hidden = true;
find("#menu").after(restart);
find("#melds").before(goal, goingDown);
restart.addEventListener("click", startAgain);
find("#guide").hidden = true;
document.body.classList.add("playing");
table.element.hidden = false;
table.view.afterDraw = guide;
open();
find("#contract").focus({ preventScroll: true });
// The real round that follows will need the engine.
warm();
