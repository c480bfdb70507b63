// Shows one puzzle at a time, or why there is none, and records the first answer to each.
import { drawText, drawVerdict } from "../blocks.js";
import { button, el, fill, find, findAll, icon } from "../dom.js";
import { addProgress, progress } from "../progress/progress.js";
import { timeAfter } from "../progress/record.js";
import { MASTERY, levelOf, standingOn } from "../progress/standing.js";
import { mountQuestion } from "../question/mount.js";
import { recall, remember } from "../tab-memory.js";
import { t } from "../text.js";

/** @typedef {import("./supply.js").Puzzle} Puzzle */
/** @typedef {import("../dom.js").Child} Child */

export class Stage {
  /** @type {Puzzle | null} */
  puzzle = null;
  /** @type {{destroy: () => void} | undefined} */
  #widget;
  #bar = find("#onward");

  /**
   * @param {import("../progress/standing.js").Scheme} scheme
   * @param {() => void} onNext
   * @param {() => Node[]} drawFilters
   */
  constructor(scheme, onNext, drawFilters) {
    this.scheme = scheme;
    this.drawFilters = drawFilters;
    this.next = button("", onNext);
    this.next.id = "next";
    fill(this.#bar, find("#outcome"), this.next);
  }

  /**
   * @param {Puzzle} given
   * @param {{afresh: boolean}} how Otherwise it goes on from where this tab left it.
   */
  show(given, { afresh }) {
    const key = `loba.puzzle.${JSON.stringify(given.question.position)}`;
    const kept = afresh ? null : recall(key);
    const rule = this.scheme.rules.find((known) => known === kept?.rule) ?? given.rule;
    const puzzle = { ...given, rule, review: Boolean(kept?.review ?? given.review) };
    const level = puzzle.level && el("span", { class: "tag level" }, t(`themes.level.${puzzle.level}`));
    const review = puzzle.review && el("span", { class: "tag review" }, icon("again"), " ", t("trainer.review"));
    const element = el("div");
    this.#replace(puzzle, [level || null, review], element);

    /** @param {Partial<import("../question/mount.js").State> | undefined} state */
    const onState = (state) => {
      remember(key, { rule, review: puzzle.review, state });
      this.#offerNext(Boolean(state?.solved || state?.missed));
    };
    onState(kept?.state);
    this.#widget = mountQuestion(element, puzzle.question, {
      after: puzzle.note ? drawNote(puzzle.note) : null,
      state: kept?.state,
      onState,
      onResult: (result) => result.firstTry && this.#record(puzzle, result),
    });
  }

  /**
   * @param {string} key
   * @param {{blocks?: import("../blocks.js").Block[], actions?: Child[], waiting?: boolean}} [more]
   */
  say(key, { blocks = [], actions = [], waiting = false } = {}) {
    const box = drawVerdict([{ say: [t(`trainer.${key}`)] }, ...blocks], waiting ? null : "unclear");
    if (actions.length) box.append(el("p", { class: "actions" }, actions));
    this.#replace(null, [], el("div", { role: "status", "data-lack": key }, box));
    this.#offerNext(false);
  }

  /**
   * @param {Puzzle | null} puzzle
   * @param {Child[]} labels
   * @param {Node} body
   */
  #replace(puzzle, labels, body) {
    this.puzzle = puzzle;
    this.#widget?.destroy();
    const { heading, site } = find("#trainer").dataset;
    const title = puzzle?.title ?? heading;
    document.title = `${title} · ${site}`;
    fill(find("#title"), title);
    fill(find("#labels"), labels, this.drawFilters());
    fill(find("#puzzle"), body);
    for (const id of ["#outcome", "#shared"]) fill(find(id));
    const current = puzzle?.daily ? "daily" : "train";
    for (const tab of findAll("[data-tab]")) tab.setAttribute("aria-current", tab.dataset.tab === current ? "page" : "false");
  }

  /** @param {boolean} answered */
  #offerNext(answered) {
    this.#bar.classList.toggle("is-answered", answered);
    this.next.className = `button ${answered ? "primary" : "quiet"}`;
    fill(this.next, t(answered || !this.puzzle ? "trainer.next" : "trainer.skip"), icon("next"));
  }

  /**
   * @param {Puzzle} puzzle
   * @param {import("../question/types.js").Result} answer
   */
  #record({ slug, level, rule }, { correct, hints, rules: own }) {
    const before = progress().attempts;
    const levelBefore = levelOf(before, this.scheme);
    const result = correct ? (hints ? "hinted" : "right") : "wrong";
    const rules = [...new Set([rule ?? own[0], ...own])];
    addProgress({ attempts: [{ at: timeAfter(before.at(-1)?.at), puzzle: slug, level: level ?? levelBefore, rules, result }] });

    const { attempts } = progress();
    const levelNow = levelOf(attempts, this.scheme);
    const { status, streak } = standingOn(attempts, rules[0]);
    const news = levelNow > levelBefore ? "level_up" : result === "right" && status === "mastered" ? status : result;
    const facts = { rule: t(`rule.${rules[0]}`), n: streak, of: MASTERY, level: t(`themes.level.${levelNow}`) };
    fill(find("#outcome"), t(`trainer.outcome.${news}`, facts));
  }
}

/** @param {import("../blocks.js").Text} note */
function drawNote(note) {
  const label = el("span", { class: "label" }, icon("hint"), " ", t("trainer.trap"));
  return el("div", { class: "question-note trap" }, label, el("p", {}, drawText(note)));
}
