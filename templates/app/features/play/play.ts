// The one state of play/: the set-up form, the game, and the looks back at a round. It lets the bots take their turns.
// Each look back is an entry in the browser's history, `?steps=ROUND&at=STEP` or `?trial`, so that Back closes it.
import type { Block, Refusal, RoundSteps, TableScene, WeighedDiscard } from "engine-types";
import { type Choice, faultOf, usualChoice } from "../../domain/house/choice";
import { gameOf, tidy } from "../../domain/house/game";
import { houseStore, storedRules } from "../../domain/house/table-rules";
import { setAddress } from "../../platform/address";
import { ask, EngineFailed, onState, state, warm } from "../../platform/engine/client";
import { recall, remember } from "../../platform/storage/tab-memory";
import { t } from "../../platform/text";
import { confirmed } from "../../ui/dialog";
import type { Redraw } from "../../ui/view";
import { type Action, type Fields, type Request, savedGame, trialOf, type TrialStart } from "./games";
import { handMemory, handMemoryOf } from "./hand-memory";
import { dealOfPage } from "./shared-deal";
import { Table } from "./table";

/** Long enough to see whose turn it is. */
const BOT_PAUSE_MS = 750;
/** A tab that is only following another leaves the bots to it, unless it falls silent. */
const FOLLOWER_PAUSE_MS = 3000;
const REVIEWED = "loba.review";

/** The next game. Round 0 is a whole one. */
type Wanted = { choice: Choice; bots: number; level: string; round: number };
/** `weighed` has the tables of discards, by step, that have been asked for so far. */
export type Stepping = { round: number; at: number; told: RoundSteps; weighed: Map<number, WeighedDiscard> };
/** The decision on show and, for each, how its answer came to be open and what was said of the learner's own try. */
type Reviewed = { of: string; at: number; answered: ("found" | "shown" | undefined)[]; credit: Block[][] };

const refusalIn = (answer: Refusal | object | null) => (answer && "error" in answer ? answer.blocks : undefined);

export class Play {
  /** With one, it is the game of this page, and its invitation is the set-up. */
  shared = dealOfPage();
  game = savedGame((scene, fault) => this.#opened(scene, fault), this.shared?.slot);
  place: "opening" | "setup" | "table" = "opening";
  table: Table | null = null;
  /** Each covers what is above it here. */
  stepping: Stepping | null = null;
  trial: (TrialStart & { table: Table }) | null = null;
  reviewed: Reviewed = { of: "", at: 0, answered: [], credit: [] };
  isMenuOpen = false;
  trouble: Block[] | "no_engine" | null = null;
  /** Whether a deal is waiting for the engine, or else why it was refused. */
  dealing: boolean | Block[] = false;
  /** How often a deal was asked for with a fault in the rules. */
  faults = 0;
  #changes: Partial<Wanted> = {};
  #botTimer = 0;
  /** Whether this page added the steps' entry to the history, and so knows what Back leads to. */
  #hasPushedSteps = false;

  constructor(readonly redraw: Redraw) {}

  async arrive() {
    history.scrollRestoration = "manual";
    this.game.store.onChange(() => this.#unlessEngineFails(this.game.catchUp()));
    houseStore.onChange(() => this.redraw());
    handMemory.onOrder(() => {
      if (this.table && !this.shared) this.table.hand.order = handMemory.order();
      this.redraw();
    });
    addEventListener("popstate", () => this.#followAddress());
    onState(async ({ status }) => {
      if (status !== "ready" || this.trouble !== "no_engine") return;
      this.trouble = null;
      this.redraw();
      await this.#unlessEngineFails(this.#open());
      this.#letBotsPlay();
      await this.#weigh();
    });

    const startsAtOnce = !this.shared && new URLSearchParams(location.search).has("start");
    if (startsAtOnce) setAddress(location.pathname); // so that a reload deals no second time
    if (!(this.shared?.isBegun() ?? this.game.store.read())) this.place = "setup";
    this.redraw();
    if (this.place === "setup" && !this.shared) warm();
    else await this.#unlessEngineFails(this.#open());
    await this.#followAddress();
    // Without the engine, nobody can say whether a saved game is finished.
    if (startsAtOnce && (this.table || !this.game.store.read())) this.start();
  }

  async #open() {
    await this.shared?.open();
    await this.game.catchUp();
    if (!this.shared || this.table) return;
    this.place = "setup";
    this.redraw();
  }

  goTo(place: "setup" | "table") {
    this.place = place;
    this.isMenuOpen = false;
    if (place === "setup") this.#changes = { choice: this.#changes.choice };
    this.#enter();
  }

  showMenu(isOpen: boolean) {
    this.isMenuOpen = isOpen;
    this.redraw();
  }

  /** At first the gentlest start, and later the last game's. The table's own rules come before that game's. */
  wanted(): Wanted {
    const save = this.game.save();
    const isOneRound = save?.round === save?.last_round && !save?.scores.length;
    const {
      choice = storedRules() ?? (save ? { rules: save.rules, options: save.options } : usualChoice()),
      bots = save?.opponents.length ?? 1,
      level = save?.opponents[0] ?? "easy",
      round = isOneRound ? (save?.round ?? 1) : 0,
    } = this.#changes;
    const { rounds, mostPlayers } = gameOf(choice);
    return { choice, level, bots: Math.min(bots, mostPlayers - 1), round: Math.min(round, rounds.length) };
  }

  want(change: Partial<Wanted>) {
    Object.assign(this.#changes, change);
    this.dealing = false;
    this.redraw();
  }

  async start() {
    if (this.shared) return this.#deal({ ...this.shared.source, tips: this.shared.wantsTips() ?? true });
    const { choice, bots, level, round } = this.wanted();
    if (faultOf(tidy(choice))) {
      this.faults += 1;
      this.redraw("[aria-invalid=true]");
      return document.activeElement?.scrollIntoView({ block: "center" });
    }
    const scene = this.table?.scene;
    const [title, text, go, keep] = ["title", "text", "go", "keep"].map((key) => t(`play.replace.${key}`));
    if (scene && !scene.summary?.final && !(await confirmed(title, text, go, keep))) return;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    await this.#deal({ ...tidy(choice), bots, level, round: round || undefined, seed, tips: scene?.tips ?? true });
  }

  async #deal(fields: Fields) {
    this.dealing = state().status !== "ready";
    this.redraw();
    // A shared deal has nowhere to be saved until it is open, and may prove to have a result here already.
    if (this.shared && !this.shared.about) {
      await this.#unlessEngineFails(this.#open());
      this.dealing = false;
      if (!this.shared.about || this.table || this.shared.first() !== null) return this.redraw();
    }
    const answer = await this.#request("new", fields);
    this.dealing = answer?.blocks ?? false;
    if (!answer?.scene) return this.redraw();
    this.trouble = null;
    this.goTo("table");
  }

  turnTo(decision: number) {
    this.reviewed.at = decision;
    this.#showReview("#decisions [aria-pressed=true]", "nearest");
  }

  /** Opens the answer to the decision on show. `found` is what the engine said of the learner's own better move. */
  answer(found?: Block[]) {
    const { at, answered, credit } = this.reviewed;
    answered[at] = found ? "found" : (answered[at] ?? "shown");
    if (found) credit[at] = found;
    this.#showReview("#decision-answer", "start");
  }

  /** @param push False if the address already says so. */
  async stepThrough(round: number, push = true, at = 0) {
    const told = await this.#unlessEngineFails(ask("look_back", { mode: "steps", save: this.game.save(), round }));
    if (!told || !("steps" in told)) return this.#tell(refusalIn(told));
    const wasOpen = Boolean(this.stepping);
    this.stepping = { round, at: told.steps[at] ? at : 0, told, weighed: new Map() };
    this.trouble = null;
    this.#writeAddress(push && !wasOpen);
    this.#weigh();
    if (wasOpen) return this.redraw();
    this.#hasPushedSteps = push;
    this.#enter();
  }

  stepTo(step: number) {
    if (!this.stepping) return;
    const { steps } = this.stepping.told;
    this.stepping.at = Math.max(0, Math.min(step, steps.length - 1));
    this.#writeAddress();
    this.redraw();
    if (steps[step]?.mistake || steps[step]?.weighed) document.querySelector("#replay-board")?.scrollTo(0, 0);
    this.#weigh();
  }

  /** Fetches the table of discards for the step on show, if it has one. */
  async #weigh() {
    if (!this.stepping) return;
    const { round, at: step, told, weighed } = this.stepping;
    if (!told.steps[step].weighed || weighed.has(step)) return;
    const save = this.game.save();
    const answer = await this.#unlessEngineFails(ask("look_back", { mode: "discards", save, round, step }));
    if (!answer || !("rows" in answer)) return this.#tell(refusalIn(answer));
    weighed.set(step, answer);
    this.redraw();
  }

  async beginTrial(start: TrialStart) {
    const askTrial = trialOf(this.game.save(), start);
    const opened = await this.#unlessEngineFails(askTrial("open"));
    if (!opened?.scene) return this.#tell(opened?.blocks);
    if (this.trial) return;
    const request: Request = async (action, fields) => {
      // To ask the coach about a decision is to give up on it.
      const givesUp = start.mode === "decision" && action === "suggestion";
      const answer = givesUp ? null : await this.#unlessEngineFails(askTrial(action, fields));
      if (this.trial?.table !== table) return null;
      if (givesUp || answer?.found) {
        this.leave();
        this.answer(answer?.found);
      } else if (answer?.scene) {
        table.show(answer.scene, action);
        this.#letBotsPlay();
      }
      return answer;
    };
    const table: Table = new Table(opened.scene, request, this.redraw);
    table.show(opened.scene, "open");
    this.trial = { ...start, table };
    this.trouble = null;
    this.#writeAddress(true);
    this.#enter();
  }

  /** Closes the trial, or else the steps. */
  leave = () => {
    const goesBack = this.trial || (this.stepping && this.#hasPushedSteps);
    if (this.trial) this.trial = null;
    else this.stepping = null;
    if (goesBack) history.back();
    else this.#writeAddress();
    this.#enter();
  };

  #writeAddress(push = false) {
    const address = new URL(location.href);
    for (const name of ["steps", "at", "trial"]) address.searchParams.delete(name);
    if (this.stepping) address.searchParams.set("steps", String(this.stepping.round));
    if (this.stepping?.at) address.searchParams.set("at", String(this.stepping.at));
    if (this.trial) address.searchParams.set("trial", "");
    if (String(address.searchParams) !== String(new URLSearchParams(location.search))) setAddress(address, { push });
  }

  /** A trial that has been left is gone, but the steps can be opened again. */
  async #followAddress() {
    const query = new URLSearchParams(location.search);
    const [round, at] = [Number(query.get("steps")), Number(query.get("at"))];
    const [trial, stepping] = [query.has("trial") ? this.trial : null, round ? this.stepping : null];
    if (trial !== this.trial || stepping !== this.stepping) {
      Object.assign(this, { trial, stepping });
      this.#enter();
    }
    if (!stepping && this.table?.scene.ended_rounds?.includes(round)) await this.stepThrough(round, false, at);
    this.#writeAddress();
  }

  /** Draws another screen, and takes the focus there. */
  #enter() {
    const { summary } = this.#inSight()?.scene ?? {};
    const table = summary ? "#summary-heading" : "#contract";
    this.redraw(this.place === "setup" ? "#start" : this.#inSight() ? table : "#replay");
    scrollTo(0, 0);
    if (summary && !this.trial) document.querySelector("#review")?.scrollIntoView({ block: "nearest" });
    this.#letBotsPlay();
  }

  #inSight() {
    return this.place !== "table" ? null : (this.trial?.table ?? (this.stepping ? null : this.table));
  }

  #letBotsPlay(pause = BOT_PAUSE_MS) {
    clearTimeout(this.#botTimer);
    const table = this.#inSight();
    if (table?.scene.status === "wait") this.#botTimer = setTimeout(() => table.request("bot"), pause + table.flightMs);
  }

  #request = async (action: Action, fields?: Fields) => {
    const answer = await this.#unlessEngineFails(this.game.request(action, fields));
    if (answer?.scene) {
      this.#show(answer.scene, action);
      if (action === "deal") this.#enter();
      this.#letBotsPlay();
    }
    return answer;
  };

  #show(scene: TableScene, action: Action) {
    // The same in every language, and different for another round.
    const of = JSON.stringify(scene.review?.decisions.map(({ move, hand }) => [move, hand]) ?? null);
    if (of !== this.reviewed.of) {
      const kept = recall(REVIEWED) as Partial<Reviewed> | null;
      const isKept = kept?.of === of && Array.isArray(kept.answered) && scene.review?.decisions[Number(kept.at)];
      this.reviewed = { of, at: 0, answered: [], ...(isKept && kept), credit: [] };
    }
    this.shared?.shown(scene);
    const deal = this.shared?.about?.id;
    this.table ??= new Table(scene, this.#request, this.redraw, deal ? handMemoryOf(deal) : handMemory);
    this.table.show(scene, action);
  }

  #showReview(focus: string, block: ScrollLogicalPosition) {
    remember(REVIEWED, { ...this.reviewed, credit: [] });
    this.redraw(focus);
    document.querySelector("#decision")?.scrollIntoView({ block });
  }

  /** Storage held a game other than the one in hand: the page has just opened, or another tab has played. */
  #opened(scene: TableScene | undefined, fault: Block[] | undefined) {
    const isFollowing = Boolean(this.#inSight());
    this.trouble = fault ?? null;
    if (this.place === "opening" || this.shared) this.place = scene ? "table" : "setup";
    if (!scene) return this.redraw();
    // A look back goes on undisturbed, unless the round that it looks at has been replaced.
    const round = (this.trial ?? this.stepping)?.round ?? 0;
    const goesOn = scene.ended_rounds?.includes(round) && this.trial?.mode !== "decision";
    if (round && !goesOn) {
      this.trial = this.stepping = null;
      this.#writeAddress();
    }
    this.#show(scene, "open");
    if (goesOn) return;
    if (document.activeElement === document.body) this.redraw("#contract");
    if (isFollowing && document.hasFocus()) this.table?.tell(t("play.other_tab"));
    this.#letBotsPlay(isFollowing ? FOLLOWER_PAUSE_MS : BOT_PAUSE_MS);
  }

  #tell(fault: Block[] | undefined) {
    if (!fault) return;
    this.trouble = fault;
    this.redraw();
    scrollTo(0, 0);
  }

  /** The job's result, or null if the engine is down. Its own strip tells why, and offers a retry. */
  async #unlessEngineFails<Result>(job: Promise<Result>) {
    try {
      return await job;
    } catch (error) {
      if (!(error instanceof EngineFailed)) throw error;
      this.trouble = "no_engine";
      this.redraw();
      return null;
    }
  }
}
