// play/: moves between the set-up form, the table and the looks back at a round, and lets the bots take their turns.
import "../site";
import { setAddress } from "../../platform/address";
import { drawVerdict, type Block } from "../../ui/old-blocks";
import { confirmed } from "../../ui/old-confirm";
import { el, fill, find } from "../../ui/dom";
import { storageNotice } from "../../ui/storage-notice";
import { EngineFailed, ask, onState, state, warm } from "../../platform/engine/client";
import { handMemory } from "../../features/play/hand-memory";
import { Menu, briefly } from "../../features/play/menu";
import { recordEnd } from "../../features/play/recording";
import { Replay } from "../../features/play/replay";
import { Review } from "../../features/play/review";
import { Session } from "../../features/play/session";
import { Setup } from "../../features/play/setup";
import { Table } from "../../features/play/table";
import { Trial } from "../../features/play/trial";
import { t } from "../../platform/text";
import type { Answer, Fields, Scene } from "../../features/play/scene";

/** Long enough to see whose turn it is. */
const BOT_PAUSE_MS = 750;
/** A tab that is only following another leaves the bots to it, unless it falls silent. */
const FOLLOWER_PAUSE_MS = 3000;

const session = new Session(opened);
const setup = new Setup();
const table = new Table(request, () => (trial ? leaveTrial() : showSetup()), handMemory);
const review = new Review({
  decision: (round, move) => beginTrial("decision", round, move),
  trial: (round, move) => beginTrial("trial", round, move),
  steps: stepThrough,
});
const replay = new Replay({
  steps: stepThrough,
  trial: (round, move) => beginTrial("trial", round, move),
  leave: backToGame,
});
const menu = new Menu({
  tips: () => request("tips"),
  steps: () => stepThrough(session.scene?.ended_rounds?.at(-1) ?? 0),
  newGame: showSetup,
});
const trouble = find("#trouble");

let botTimer = 0;
/** While there is one, the table shows it instead of the game. */
let trial: Trial | null = null;
/** Whether the trial was begun from the steps of a round, and so goes back to them. */
let cameFromSteps = false;

function goTo(place: "setup" | "table" | "replay") {
  setup.form.hidden = place !== "setup";
  table.element.hidden = place !== "table";
  replay.element.hidden = place !== "replay";
  document.body.classList.toggle("playing", place !== "setup");
}

function notice(key: string) {
  return el("p", { class: "notice" }, t(key));
}

/** The job's result, or null if the engine is down. Its own strip tells why, and offers a retry. */
async function unlessEngineFails<Result>(job: Promise<Result>) {
  try {
    return await job;
  } catch (error) {
    if (!(error instanceof EngineFailed)) throw error;
    fill(trouble, notice("play.no_engine"));
    return null;
  }
}

async function request(action: string, fields?: Fields) {
  const asked = trial;
  if (asked?.start.mode === "decision" && action === "suggestion") {
    answerDecision(null);
    return null;
  }
  const answer = await unlessEngineFails((asked ?? session).request(action, fields));
  if (answer?.ended) recordEnd(answer.ended);
  if (asked !== trial) return null;
  if (answer?.found) answerDecision(answer.found);
  if (answer?.scene) {
    if (action === "new") goTo("table");
    show(answer.scene, action);
    letBotsPlay(BOT_PAUSE_MS);
  }
  return answer;
}

function show(scene: Scene, action: string) {
  table.show({ ...scene, rules: session.save ? briefly(session.save) : scene.rules }, action);
  review.show(scene.review);
}

function letBotsPlay(pause: number) {
  clearTimeout(botTimer);
  const { scene } = trial ?? session;
  if (scene?.status === "wait" && !table.element.hidden) botTimer = setTimeout(() => request("bot"), pause);
}

function seat(next: Trial | null) {
  clearTimeout(botTimer);
  trial = next;
  table.memory = next ? undefined : handMemory;
  if (next) table.element.dataset.mode = next.start.mode;
  else delete table.element.dataset.mode;
  find("#leave-trial").hidden = !next;
}

async function beginTrial(mode: "trial" | "decision", round: number, move: number) {
  const next = new Trial(session.save, mode, round, move);
  const answer = await unlessEngineFails(next.request("open"));
  if (!answer?.scene) return tellFault(answer);
  if (trial) return;
  cameFromSteps = !replay.element.hidden;
  seat(next);
  openTable(answer.scene);
}

function leaveTrial() {
  if (!cameFromSteps) return backToGame();
  seat(null);
  goTo("replay");
  replay.element.focus();
}

function backToGame() {
  seat(null);
  if (session.scene) openTable(session.scene);
}

function openTable(scene: Scene) {
  fill(trouble);
  goTo("table");
  show(scene, "open");
  scrollTo(0, 0);
  find(scene.summary ? "#summary-heading" : "#contract").focus({ preventScroll: true });
  letBotsPlay(BOT_PAUSE_MS);
}

/** @param found Null if the learner has asked to be shown. */
function answerDecision(found: Block[] | null) {
  backToGame();
  if (session.scene?.review?.decisions.length) review.answer(found);
}

async function stepThrough(round: number) {
  const steps: any = await unlessEngineFails(ask("look_back", { mode: "steps", save: session.save, round }));
  if (!steps?.steps) return tellFault(steps);
  clearTimeout(botTimer);
  fill(trouble);
  replay.show(steps, round, session.scene?.ended_rounds ?? [round]);
  if (!replay.element.hidden) return;
  goTo("replay");
  scrollTo(0, 0);
  replay.element.focus();
}

function tellFault(answer: Answer | null) {
  if (!answer?.blocks) return;
  fill(trouble, drawVerdict(answer.blocks, "unclear")).scrollIntoView({ block: "nearest" });
}

/** Storage held a game other than the one in hand: the page has just opened, or another tab has played. */
function opened(fault: Block[] | null) {
  const following = !table.element.hidden;
  // A look back goes on undisturbed, unless the round that it looks at has been replaced.
  const round = trial?.start.round ?? (replay.element.hidden ? null : replay.number);
  if (round !== null && session.scene?.ended_rounds?.includes(round) && trial?.start.mode !== "decision") return;
  seat(null);
  fill(trouble, fault && drawVerdict(fault, "unclear"));
  if (!session.scene) return goTo("setup");
  if (setup.form.hidden) goTo("table");
  show(session.scene, "open");
  if (document.activeElement === document.body) find("#contract").focus({ preventScroll: true });
  if (following && !fault && document.hasFocus()) table.view.nudge(t("play.other_tab"));
  offerResume();
  letBotsPlay(following ? FOLLOWER_PAUSE_MS : BOT_PAUSE_MS);
}

function offerResume() {
  find("#resume").hidden = !session.scene;
}

function showSetup() {
  clearTimeout(botTimer);
  if (session.save) setup.write(session.save);
  offerResume();
  goTo("setup");
  find("#start").focus();
}

function resume() {
  goTo("table");
  find("#contract").focus();
  letBotsPlay(BOT_PAUSE_MS);
}

async function start() {
  setup.say(state().status !== "ready" && notice("play.starting"));
  const answer = await request("new", { ...setup.read(), tips: session.scene?.tips ?? true });
  setup.say(answer?.error && drawVerdict(answer.blocks ?? [], "unclear"));
  if (!answer?.scene) return;
  fill(trouble);
  scrollTo(0, 0);
  find("#contract").focus();
}

async function startUnlessKept() {
  if (!setup.check()) return;
  if (!session.scene || session.scene.summary?.final) return void start();
  const text = el("p", {}, t("play.replace.text"));
  if (await confirmed(t("play.replace.title"), text, t("play.replace.go"), t("play.replace.keep"))) start();
}

function catchUp() {
  return unlessEngineFails(session.catchUp());
}

fill(find("#storage"), storageNotice(session.store));
find(".bar", table.element).append(find("#leave-trial"));
find("#leave-trial").addEventListener("click", leaveTrial);
setup.form.addEventListener("submit", (event) => {
  event.preventDefault();
  startUnlessKept();
});
find("#resume").addEventListener("click", resume);
find("#menu").addEventListener("click", () => session.scene && session.save && menu.open(session.scene, session.save));
session.store.onChange(catchUp);

async function arrive() {
  const startAtOnce = new URLSearchParams(location.search).has("start");
  if (startAtOnce) setAddress(location.pathname); // so that a reload deals no second time
  if (session.store.read()) {
    fill(trouble, el("p", { class: "intro" }, t("play.opening")));
    await catchUp();
  } else {
    goTo("setup");
    warm();
  }
  // Without the engine, nobody can say whether a saved game is finished.
  if (startAtOnce && (session.scene || !session.store.read())) startUnlessKept();
}

arrive();

let engineWasDown = false;
onState(({ status }) => {
  if (engineWasDown && status === "ready") {
    fill(trouble);
    catchUp().then(() => letBotsPlay(BOT_PAUSE_MS));
  }
  engineWasDown = status === "failed" || (engineWasDown && status !== "ready");
});
