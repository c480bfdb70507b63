// puzzles/ and puzzles/SLUG/: one puzzle after another on one page, so the engine starts only once.
import "../site";
import { home, setAddress } from "../../platform/address";
import { copyAddress } from "../../ui/old-copy-address";
import { button, fill, find } from "../../ui/dom";
import { storageNotice } from "../../ui/storage-notice";
import { onState, savingData, state, warm } from "../../platform/engine/client";
import { tableRules } from "../../domain/house/table-rules";
import { dayOf } from "../../domain/progress/history";
import { waitingMistakes } from "../../domain/progress/practice";
import { onProgress, progress, store as progressStore } from "../../domain/progress/progress";
import { positionName } from "../../domain/progress/record";
import { h, render } from "preact";
import { Summary } from "../../features/progress/summary";
import { t } from "../../platform/text";
import { loadBank } from "../../features/trainer/bank";
import { openPlaces } from "../../features/trainer/daily";
import { readDay } from "../../domain/trainer/days";
import { FilterForm } from "../../features/trainer/filters";
import { Stage } from "../../features/trainer/stage";
import {
  REVIEWS,
  TRAINER,
  dailyPuzzle,
  fromWritten,
  linkedPuzzle,
  nextPuzzle,
  writtenPuzzle,
  type Lack,
  type Puzzle,
} from "../../features/trainer/supply";
import { afterLoad } from "../../platform/waiting";
import type { Scheme } from "../../domain/progress/standing";
import type { Met } from "../../features/trainer/choosing";

export type Coming = Promise<Puzzle | Lack>;
export type Way = {
  /** The puzzle gets its own step in the history. */
  push?: boolean;
  /** An earlier answer to it is not put back. */
  afresh?: boolean;
  /** The address to stand for the request, if no puzzle comes of it. */
  asked?: string;
  /** It is asked for as one of the daily five. */
  daily?: boolean;
};

/** A puzzle that comes sooner than this needs no word. */
const QUIET_MS = 300;

const { dataset } = find("#trainer");
const scheme: Scheme = JSON.parse(dataset.scheme ?? "");
const kinds: string[] = JSON.parse(dataset.kinds ?? "");
const filters = new FilterForm(scheme.rules, () => {
  stage.scrollTo();
  showNext({ push: true });
});
const stage = new Stage(
  scheme,
  { next: moveOn, daily: (day, place) => turnTo(showDaily(day, place, { push: true })) },
  filters,
);
const shown: Met[] = [];
/** Counts requests, so that a puzzle which comes after the learner has moved on is dropped. */
let turn = 0;
/** The address, less its anchor, of what is on the stage. */
let opened = here();
/** What to do again once a failed engine is back. */
let whenEngineIsBack: (() => void) | null = null;

function here() {
  return location.href.replace(/#.*/, "");
}

async function show(get: (onWait: () => void) => Coming, way: Way) {
  const mine = ++turn;
  whenEngineIsBack = null;
  const waiting = { waiting: true, daily: way.daily };
  const timer = setTimeout(() => mine === turn && stage.say("loading", waiting), QUIET_MS);
  const puzzle = await get(() => {
    clearTimeout(timer);
    if (mine === turn) stage.say("waiting", waiting);
  });
  clearTimeout(timer);
  if (mine !== turn) return;
  settleAt("lack" in puzzle ? way.asked : puzzle.address, way);
  if ("lack" in puzzle) tellLack(puzzle, way, () => show(get, { ...way, push: false }));
  else pose(puzzle, Boolean(way.afresh));
}

function settleAt(address: string | undefined, way: Way) {
  if (address && address !== here()) setAddress(address, way);
  opened = here();
}

function pose(puzzle: Puzzle, afresh: boolean) {
  stage.show(puzzle, { afresh });
  const { slug, level, question } = puzzle;
  shown.push({ puzzle: slug, level, position: positionName(question.position), mistake: stage.puzzle?.mistake });
}

function tellLack({ lack, blocks }: Lack, { daily }: Way, again: () => void) {
  if (lack === "no_engine") whenEngineIsBack = again;
  const clear = () => {
    filters.write({});
    moveOn();
  };
  const actions = [];
  if (lack === "no_bank") actions.push(button(t("status.retry"), again));
  else if (lack !== "no_reviews" && !daily && Object.values(filters.read()).some(Boolean))
    actions.push(button(t("trainer.clear_filters"), clear));
  stage.say(lack, { blocks, actions, daily });
}

/** @param chosenBy The filters as a query, or REVIEWS. */
function showNext(way: Way, chosenBy: string = filters.query()) {
  const reviews = chosenBy === REVIEWS ? "only" : stage.puzzle?.review ? "none" : "some";
  return show(
    async (onWait) => {
      const record = { attempts: progress().attempts, mistakes: waitingMistakes(), table: tableRules().rules };
      const wanted = reviews === "only" ? {} : filters.read();
      return { ...(await nextPuzzle({ ...record, scheme, kinds, filters: wanted, shown, reviews }, onWait)), chosenBy };
    },
    { ...way, afresh: true, asked: chosenBy ? `${TRAINER}?${chosenBy}` : TRAINER },
  );
}

/** @param place With none, the day's result, which needs no engine. */
async function showDaily(day: string, place: number | undefined, way: Way) {
  const asked = day === dayOf() ? `${TRAINER}?daily` : `${TRAINER}?daily=${day}`;
  if (place !== undefined) return showFromEngine(() => dailyPuzzle(day, place), { ...way, asked, daily: true });
  turn++;
  whenEngineIsBack = null;
  settleAt(asked, way);
  stage.showResult(day);
}

function resumeDaily(day: string, way: Way) {
  return showDaily(day, openPlaces(day)[0], way);
}

/** @param get Needs the engine. */
function showFromEngine(get: () => Coming, way: Way) {
  return show((onWait) => {
    if (state().status !== "ready") onWait();
    return get();
  }, way);
}

/** Within the daily five or the reviews, if that is where the learner is. A skipped one of the five comes round again. */
function moveOn() {
  const { daily, chosenBy } = stage.puzzle ?? {};
  if (!daily) return turnTo(showNext({ push: true }, chosenBy === REVIEWS ? REVIEWS : undefined));
  const others = openPlaces(daily.day).filter((place) => place !== daily.place);
  return turnTo(showDaily(daily.day, others.find((place) => place > daily.place) ?? others[0], { push: true }));
}

async function turnTo(showing: Promise<void>) {
  await showing;
  find("#title").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** Whether the learner has just picked this page from the list, as against reloading it or coming back. */
function cameFromList() {
  const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return entry?.type === "navigate" && document.referrer.startsWith(`${home()}themes/`);
}

function showAddress(afresh = false) {
  opened = here();
  const query = new URLSearchParams(location.search);
  // Offline, the service worker sends a written puzzle's address here as `written`.
  const slug = opened.slice(TRAINER.length).match(/^([^/?]+)\//)?.[1] ?? query.get("written");
  if (slug) return show(() => writtenPuzzle(slug), { afresh });
  if (query.has("puzzle")) return showFromEngine(() => linkedPuzzle(query), { daily: query.has("number") });
  if (query.has("daily")) return resumeDaily(readDay(query.get("daily")) ?? dayOf(), {});
  if (query.has(REVIEWS)) return showNext({}, REVIEWS);
  filters.follow(query);
  return showNext({});
}

/** A tab that leads to this same page changes the puzzle in place. */
function takeOverTab(name: string, go: () => void) {
  find(`[data-tab=${name}]`).addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go();
  });
}

if (dataset.written) {
  const question = JSON.parse(find("[data-question]").dataset.question ?? "");
  pose(fromWritten({ ...JSON.parse(dataset.written), question }), cameFromList());
  if (!savingData()) afterLoad().then(loadBank);
} else {
  showAddress(cameFromList());
}
warm();

takeOverTab("daily", () => resumeDaily(dayOf(), { push: true }));
takeOverTab("train", () => {
  const { puzzle } = stage;
  if (!puzzle || puzzle.daily || puzzle.chosenBy === REVIEWS) turnTo(showNext({ push: true }));
});
addEventListener("popstate", () => here() !== opened && showAddress());
onState(({ status }) => status === "ready" && whenEngineIsBack?.());
find("#share").addEventListener("click", () => copyAddress(find("#shared")));
fill(find("#saving"), storageNotice(progressStore));
find("#sidelines").hidden = false;
onProgress(({ attempts }) => render(h(Summary, { attempts, scheme }), find("#standing")));
