// The trainer's one state, and all that changes it. The address always names what is on show.
import type { ComponentChild } from "preact";
import { dayOf } from "../../domain/progress/history";
import { waitingMistakes } from "../../domain/progress/practice";
import { progress } from "../../domain/progress/progress";
import { positionName } from "../../domain/progress/record";
import type { Scheme } from "../../domain/progress/standing";
import { type Result, type State, isAnswered } from "../../domain/question";
import type { Met } from "../../domain/trainer/choosing";
import { credit } from "../../domain/trainer/crediting";
import { openPlaces, readDay } from "../../domain/trainer/days";
import { FILTER_NAMES, type Filters, type Menu, queryOf, readFilters } from "../../domain/trainer/filters";
import type { Puzzle } from "../../domain/trainer/puzzle";
import { setAddress } from "../../platform/address";
import { same } from "../../platform/storage/store";
import { recall, remember } from "../../platform/storage/tab-memory";
import { copyAddress } from "../../ui/share";
import type { Redraw } from "../../ui/view";
import {
  type Coming,
  type Lack,
  askFit,
  dailyPuzzle,
  isEngineReady,
  linkedPuzzle,
  loadBank,
  nextPuzzle,
  readTable,
  trainerAddress,
  writtenPuzzle,
} from "./supply";

/** What builder/loba_site/pages/puzzles.py tells the page. */
export type Setup = {
  bank: string;
  scheme: Scheme;
  menu: Menu;
  /** The names that a puzzle's link may hold. */
  fields: string[];
  dailyLevels: number[];
  /** The lesson on each slip. */
  taught: Record<string, { address: string; text: string }>;
  title: string;
  /** A page's title, with `{title}` in it. */
  titled: string;
  tabs: { name: string; address: string; label: string }[];
};

/** `wasInDoubt`: it appeared before its fit was known. `news` is what the answer did. */
export type Posing = { puzzle: Puzzle; state?: State; key: number; wasInDoubt: boolean; news?: string };
export type Screen = Posing | { day: string } | (Lack & { again: () => void }) | { waiting: "loading" | "waiting" };

type Way = {
  /** It gets its own step in the history, and the focus. */
  push?: boolean;
  /** An earlier answer to it is not put back. */
  afresh?: boolean;
  /** The address to stand for the request, if no puzzle comes of it. */
  asked?: string;
};

/** What a tab keeps of each puzzle, through a reload, Back and a language switch. */
type Kept = Pick<Puzzle, "rule" | "mistake" | "review" | "chosenBy"> & { state?: State };

/** The query that asks for reviews alone. */
export const REVIEWS = "review";
const FILTERS_KEY = "loba.trainer.filters";
/** A puzzle that comes sooner than this needs no word. */
const QUIET_MS = 300;

const here = () => location.href.replace(/#.*/, "");
const keyOf = ({ question }: Puzzle) => `loba.puzzle.${progress().reset}.${positionName(question.position)}`;

export class Trainer {
  screen: Screen = { waiting: "loading" };
  table = readTable();
  filters: Filters;
  /** How copying the link went. */
  shared: ComponentChild;

  setup: Setup;
  #redraw: Redraw;
  #shown: Met[] = [];
  /** Counts requests, so that a puzzle which comes after the learner has moved on is dropped. */
  #turn = 0;
  #opened = here();
  #isDue = false;

  constructor(setup: Setup, redraw: Redraw) {
    this.setup = setup;
    this.#redraw = redraw;
    this.filters = readFilters(Object(recall(FILTERS_KEY)), setup.menu);
  }

  get puzzle() {
    return "puzzle" in this.screen ? this.screen.puzzle : undefined;
  }

  bank = () => loadBank(this.setup.bank);

  showAddress(afresh = false) {
    const query = new URLSearchParams(location.search);
    // Offline, the service worker sends a written puzzle's address here as `written`.
    const slug =
      here()
        .slice(trainerAddress().length)
        .match(/^([^/?]+)\//)?.[1] ?? query.get("written");
    this.#opened = here();
    if (slug) return this.#show(async () => writtenPuzzle(slug, await this.bank(), this.table), { afresh });
    if (query.has("puzzle")) return this.#showFromEngine(() => linkedPuzzle(query, this.table), {});
    if (query.has("daily")) return this.resumeDaily(readDay(query.get("daily")) ?? dayOf(), false);
    if (query.has(REVIEWS)) return this.showNext(false, REVIEWS);
    if (FILTER_NAMES.some((name) => query.has(name))) return this.filter(Object.fromEntries(query), false);
    return this.showNext(false);
  }

  followHistory() {
    if (here() !== this.#opened) this.showAddress();
  }

  /** The rules may have been changed in another tab, or on a page that Back has left. */
  followTable() {
    if (same(this.table, readTable())) return;
    this.table = readTable();
    this.showAddress();
  }

  async engineCame() {
    const { screen } = this;
    if ("lack" in screen && screen.lack === "no_engine") screen.again();
    if (!("puzzle" in screen) || screen.puzzle.fit || !screen.puzzle.written) return;
    const fit = await askFit(screen.puzzle.written, this.table);
    // It is on show under its own rules, and stays so.
    screen.puzzle.fit = fit === "holds" ? "agrees" : fit;
    this.#redraw();
  }

  filter(given: Record<string, unknown>, push = true) {
    this.filters = readFilters(given, this.setup.menu);
    remember(FILTERS_KEY, this.filters);
    return this.showNext(push);
  }

  /** `chosenBy` is the filters as a query, or REVIEWS. */
  showNext(push = true, chosenBy = queryOf(this.filters)) {
    const reviews = chosenBy === REVIEWS ? "only" : this.puzzle?.review ? "none" : "some";
    const filters = reviews === "only" ? {} : this.filters;
    const { scheme, menu } = this.setup;
    const get = async (onWait: () => void): Coming => {
      const bank = filters.fresh ? [] : (await this.bank())?.puzzles;
      if (!bank && !isEngineReady()) return { lack: "no_bank" };
      const record = { attempts: progress().attempts, mistakes: waitingMistakes(), shown: this.#shown };
      const wanted = { scheme, kinds: menu.kind.map(String), table: this.table, bank: bank ?? [], filters };
      return { ...(await nextPuzzle({ ...record, ...wanted, reviews }, onWait)), chosenBy };
    };
    return this.#show(get, { push, afresh: true, asked: trainerAddress(chosenBy) });
  }

  /** With no `place`, the day's result, which needs no engine. */
  showDaily(day: string, place: number | undefined, push = true) {
    const way = { push, asked: trainerAddress(day === dayOf() ? "daily" : `daily=${day}`) };
    if (place !== undefined) return this.#showFromEngine(() => dailyPuzzle(day, place, this.table), way);
    this.#turn++;
    this.#turnTo({ day }, way.asked, push);
  }

  resumeDaily(day: string, push = true) {
    return this.showDaily(day, openPlaces(day)[0], push);
  }

  /** Within the daily five or the reviews, if that is where the learner is. A skipped one of the five comes round again. */
  moveOn() {
    const { daily, chosenBy } = this.puzzle ?? {};
    if (!daily) return this.showNext(true, chosenBy === REVIEWS ? REVIEWS : undefined);
    const others = openPlaces(daily.day).filter((place) => place !== daily.place);
    return this.showDaily(daily.day, others.find((place) => place > daily.place) ?? others[0]);
  }

  /** Unless it is to be `afresh` and was answered, it goes on from where this tab left it. */
  pose(given: Puzzle, { afresh, push }: Way) {
    const left: Kept = Object(recall(keyOf(given)));
    // One of the five that is still open needs an answer, even if this tab has met its position elsewhere.
    const isOpen = given.daily && openPlaces(given.daily.day).includes(given.daily.place);
    const kept: Kept = afresh || isOpen ? { state: isAnswered(left.state) ? undefined : left.state } : left;
    const puzzle = {
      ...given,
      rule: this.setup.scheme.rules.find((known) => known === kept.rule) ?? given.rule,
      mistake: given.mistake ?? progress().mistakes.find(({ id }) => id === kept.mistake)?.id,
      review: Boolean(kept.review ?? given.review),
      chosenBy: given.chosenBy ?? kept.chosenBy,
    };
    const { written, level, question, mistake } = puzzle;
    this.#shown.push({ puzzle: written?.slug ?? null, level, position: positionName(question.position), mistake });
    const posing = { puzzle, state: kept.state, key: this.#shown.length, wasInDoubt: !puzzle.fit };
    keep(posing);
    this.#turnTo(posing, puzzle.address, push);
  }

  tryAfresh(change: Partial<Puzzle> = {}) {
    if (this.puzzle) this.pose({ ...this.puzzle, ...change }, { afresh: true });
  }

  answering(posing: Posing, state: State) {
    keep(Object.assign(posing, { state }));
    this.redrawSoon();
  }

  answered(posing: Posing, result: Result) {
    posing.news = credit(posing.puzzle, result, this.setup.scheme, this.table) ?? posing.news;
    this.redrawSoon();
  }

  /** An answer changes several things in one go, and is drawn and laid out once. */
  redrawSoon() {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      this.#redraw();
    });
  }

  async share({ address }: Puzzle) {
    this.shared = await copyAddress(address);
    this.#redraw();
  }

  #showFromEngine(get: () => Coming, way: Way) {
    return this.#show((onWait) => {
      if (!isEngineReady()) onWait();
      return get();
    }, way);
  }

  async #show(get: (onWait: () => void) => Coming, way: Way) {
    const turn = ++this.#turn;
    const wait = (waiting: "loading" | "waiting") => {
      clearTimeout(timer);
      if (turn === this.#turn) this.#turnTo({ waiting });
    };
    const timer = setTimeout(() => wait("loading"), QUIET_MS);
    const got = await get(() => wait("waiting"));
    clearTimeout(timer);
    if (turn !== this.#turn) return;
    if (!("lack" in got)) return this.pose(got, way);
    this.#turnTo({ ...got, again: () => this.#show(get, { ...way, push: false }) }, way.asked, way.push);
  }

  #turnTo(screen: Screen, address = here(), push = false) {
    if (address !== here()) setAddress(address, { push });
    this.#opened = here();
    this.screen = screen;
    this.shared = null;
    this.#redraw(push ? "h1" : undefined);
    if (push) scrollTo(0, 0);
  }
}

function keep({ puzzle, state }: Posing) {
  const { rule, mistake, review, chosenBy } = puzzle;
  remember(keyOf(puzzle), { rule, mistake, review, chosenBy, state } satisfies Kept);
}
