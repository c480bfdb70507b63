// The guided round: the real table, answered from a recording and not by the engine.
import { nextTap } from "../../domain/play/pointing";
import { nameOf, type Recording, shareOut } from "../../domain/play/recording";
import { home } from "../../platform/address";
import { same } from "../../platform/storage/store";
import { Button, Link } from "../../ui/controls";
import { confirmed } from "../../ui/dialog";
import { view } from "../../ui/view";
import type { Action, Request } from "../play/games";
import { Table } from "../play/table";
import { TableView } from "../play/table-view";
import { keepPlace, placeNote } from "./place";

/** Long enough to see whose turn it is, once one's own discard has landed. */
const BOT_PAUSE_MS = 1200;

export function guide(root: HTMLElement, { steps, end, answers, then, labels }: Recording) {
  /** The step to play, or the number of steps at the end. */
  let at = 0;
  let botTimer = 0;

  const request: Request = async (action, { cards = "", move } = {}) => {
    const step = steps[at];
    if (step && action === "arrange")
      return step.move?.melds ? { groups: shareOut(cards, step.move.melds) } : answers[step.answers.lay_down];
    if (!step || !move) return null;
    if (!step.move || nameOf(move) !== nameOf(step.move))
      return answers[step.answers[nameOf(move)] ?? step.answers[move.do]];
    goTo(at + 1, action);
    return {};
  };

  const table = new Table(end, request, (focus) => {
    const [step, { hand }] = [steps[at], table];
    // Where a step is about one card, the right one takes a wrong one's place, with no tap to put that back.
    if (step?.move?.card && hand.chosen.length > 1) hand.tap(hand.cards[hand.picks.chosen[0]].key);
    const next = step?.move ? nextTap(step.move, step.scene.prompt, hand, then) : { targets: [] };
    if (next.say && !same(next.say, table.guide?.say)) table.news = next.say;
    table.guide = next;
    redraw(focus);
  });

  function goTo(step: number, action: Action) {
    at = step;
    clearTimeout(botTimer);
    if (action !== "open") keepPlace(steps[at]?.id ?? null);
    table.show(steps[at]?.scene ?? end, action);
    if (steps[at] && !steps[at].move) botTimer = setTimeout(goTo, BOT_PAUSE_MS, at + 1, "bot");
  }

  async function startAgain() {
    const [question, detail, no] = [labels["restart.question"], labels["restart.detail"], labels["restart.no"]];
    if (steps[at] && !(await confirmed(question, detail, labels.again, no))) return;
    goTo(0, "new");
    redraw("#contract");
  }

  const redraw = view(root, () => (
    <TableView
      table={table}
      mode="guided"
      title={steps[at] ? [steps[at].turn, <progress max={steps.length} value={at} aria-hidden />] : end.title}
      goal={at ? labels.going_down : labels.goal}
      without={["move", "sort", "undo", "coach"]}
      corner={
        at > 0 && (
          <Button id="restart" look="on-felt" icon="again" onClick={startAgain}>
            {labels.again}
          </Button>
        )
      }
    >
      <div class="ending">
        <p>{labels["end.points"]}</p>
        <p>{labels["end.game"]}</p>
        <Link look="quiet" href={`${home()}learn/`} icon="learn">
          {labels["end.lessons"]}
        </Link>
      </div>
      <p class="actions way-on">
        <Link look="primary" id="real-round" href={`${home()}play/?start`} icon="play">
          <span>
            {labels["end.real"]} <small>{labels["end.against"]}</small>
          </span>
        </Link>
      </p>
    </TableView>
  ));

  const id = placeNote.read()?.step;
  const kept = steps.findIndex((step) => step.id === id);
  goTo(id === null ? steps.length : Math.max(kept, 0), "open");
  redraw("#contract");
}
