// Shows one puzzle at a time, or why there is none, and keeps how far this tab has got with each.
import { drawText, drawVerdict, type Block, type Text } from "../../ui/old-blocks";
import { button, el, fill, find, findAll, icon, type Child } from "../../ui/dom";
import { drawLesson } from "../../ui/lesson-link";
import { finishMistake, recordDaily, waitingMistakes } from "../../domain/progress/practice";
import { onProgress, onReset, progress, solvePuzzle } from "../../domain/progress/progress";
import { positionName } from "../../domain/progress/record";
import { mountQuestion, type State } from "../question/mount";
import { recall, remember } from "../../platform/storage/tab-memory";
import { t } from "../../platform/text";
import { credit, resultOf } from "./crediting";
import { drawResult, drawSteps, openPlaces, type Open } from "./daily";
import { dayName } from "../../domain/trainer/days";
import type { Puzzle } from "./supply";
import type { Scheme } from "../../domain/progress/standing";
import type { FilterForm } from "./filters";
import type { Result } from "../question/types";

export class Stage {
  scheme: Scheme;
  filters: FilterForm;
  next: HTMLButtonElement;
  openDaily: Open;

  puzzle: Puzzle | null = null;
  /** The day whose result is on show. */
  resultDay: string | null = null;
  #widget: { destroy: () => void } | undefined;
  #bar = find("#onward");

  constructor(scheme: Scheme, go: { next: () => void; daily: Open }, filters: FilterForm) {
    this.scheme = scheme;
    this.filters = filters;
    this.next = button("", go.next);
    this.openDaily = go.daily;
    this.next.id = "next";
    fill(this.#bar, find("#outcome"), this.next);
    onReset(() => this.puzzle && this.show({ ...this.puzzle, review: false }, { afresh: true }));
    onProgress(() => this.#drawDaily());
  }

  /** @param how Otherwise, or if it was never answered, it goes on from where this tab left it. */
  show(given: Puzzle, { afresh }: { afresh: boolean }) {
    const key = `loba.puzzle.${progress().reset}.${positionName(given.question.position)}`;
    const left = recall(key);
    // One of the five that is still open needs an answer, even if this tab has met its position elsewhere.
    const isOpen = given.daily && openPlaces(given.daily.day).includes(given.daily.place);
    const kept = afresh || isOpen ? { state: isAnswered(left?.state) ? undefined : left?.state } : left;
    const rule = this.scheme.rules.find((known) => known === kept?.rule) ?? given.rule;
    const mistake = given.mistake ?? progress().mistakes.find(({ id }) => id === kept?.mistake)?.id;
    const puzzle = {
      ...given,
      rule,
      mistake,
      review: Boolean(kept?.review ?? given.review),
      chosenBy: given.chosenBy ?? kept?.chosenBy,
    };
    // A puzzle from the list or from a link owes nothing to the filters, and may not fit them.
    const filtered = puzzle.chosenBy === this.filters.query();
    const saysLevel = puzzle.level && !(filtered && this.filters.read().level);
    const level = saysLevel ? el("span", { class: "tag level" }, t(`themes.level.${puzzle.level}`)) : null;
    const review =
      puzzle.review && !mistake && el("span", { class: "tag review" }, icon("again"), " ", t("trainer.review"));
    const element = el("div");
    const labels = [level, review, ...(filtered ? this.filters.drawChips() : [])];
    const origin = mistake && el("p", { class: "note" }, t("trainer.own_note"));
    this.#replace(
      { puzzle, title: mistake ? t("trainer.own") : puzzle.title, daily: Boolean(puzzle.daily), labels },
      origin,
      element,
    );

    const again = button([icon("undo"), t("trainer.afresh")], () => this.#tryAfresh(puzzle), "quiet");
    again.dataset.tool = "afresh";
    const onState = (state: Partial<State> | undefined) => {
      remember(key, { rule, mistake, review: puzzle.review, chosenBy: puzzle.chosenBy, state });
      again.hidden = !isAnswered(state);
      this.#offerNext(isAnswered(state));
    };
    onState(kept?.state);
    this.#widget = mountQuestion(element, puzzle.question, {
      after: drawAfterword(puzzle),
      tools: [again],
      state: kept?.state,
      onState,
      onResult: (result) => this.#record(puzzle, result),
    });
  }

  #record(puzzle: Puzzle, result: Result) {
    const { slug, daily, mistake } = puzzle;
    if (result.firstTry) fill(find("#outcome"), credit(puzzle, result, this.scheme));
    if (result.firstTry && daily) recordDaily(daily.day, daily.place, resultOf(result));
    if (!result.correct) return;
    if (slug) solvePuzzle(slug);
    if (mistake && waitingMistakes().some(({ id }) => id === mistake)) {
      finishMistake(mistake);
      fill(find("#outcome"), t("trainer.outcome.put_right"));
    }
  }

  showResult(day: string) {
    this.#replace({ title: t("trainer.five.title", { date: dayName(day) }), daily: true, day });
    this.#offerNext(false);
  }

  /** Brings the head of the puzzle back on to the screen. */
  scrollTo() {
    if (find("#title").getBoundingClientRect().top < 0) scrollTo(0, 0);
  }

  #tryAfresh(puzzle: Puzzle) {
    this.show(puzzle, { afresh: true });
    find("#title").focus({ preventScroll: true });
    this.scrollTo();
  }

  say(
    key: string,
    {
      blocks = [],
      actions = [],
      waiting = false,
      daily = false,
    }: { blocks?: Block[]; actions?: Child[]; waiting?: boolean; daily?: boolean } = {},
  ) {
    const box = drawVerdict(
      [{ say: [t(`trainer.${key}`)] }, ...blocks],
      waiting ? null : key === "no_reviews" ? "good" : "unclear",
    );
    if (actions.length) box.append(el("p", { class: "actions" }, actions));
    const labels = key === "nothing_fits" ? this.filters.drawChips() : [];
    this.#replace({ labels, daily }, el("div", { role: "status", "data-lack": key }, box));
    this.#offerNext(false);
  }

  /** @param what `day` is a result's. */
  #replace(
    {
      puzzle,
      title = find("#trainer").dataset.heading,
      labels,
      daily,
      day,
    }: { puzzle?: Puzzle; title?: string; labels?: Child[]; daily: boolean; day?: string },
    ...body: Child[]
  ) {
    this.puzzle = puzzle ?? null;
    this.resultDay = day ?? null;
    this.#widget?.destroy();
    document.title = `${title} · ${find("#trainer").dataset.site}`;
    fill(find("#title"), title);
    fill(find("#labels"), labels);
    find(".stage").dataset.tapSubject = puzzle?.address ?? "";
    find("#share").hidden = !puzzle;
    fill(find("#puzzle"), body);
    for (const id of ["#outcome", "#shared"]) fill(find(id));
    const current = daily ? "daily" : "train";
    for (const tab of findAll("[data-tab]"))
      tab.setAttribute("aria-current", tab.dataset.tab === current ? "page" : "false");
    this.#drawDaily();
  }

  /** Another tab may answer one of the five too. */
  #drawDaily() {
    const daily = this.puzzle?.daily;
    fill(find("#five"), daily && drawSteps(daily.day, this.openDaily, daily.place)).hidden = !daily;
    if (this.resultDay) fill(find("#puzzle"), drawResult(this.resultDay, this.openDaily));
    if (daily) this.#offerNext(this.#bar.classList.contains("is-answered"));
  }

  #offerNext(answered: boolean) {
    this.#bar.classList.toggle("is-answered", answered);
    document.documentElement.classList.toggle("has-onward-bar", answered);
    this.next.className = `button ${answered ? "primary" : "quiet"}`;
    fill(this.next, t(`trainer.${this.#wayOn(answered)}`), icon("next"));
  }

  #wayOn(answered: boolean) {
    if (!this.puzzle) return this.resultDay ? "five.train" : "next";
    const { daily } = this.puzzle;
    if (daily && !openPlaces(daily.day).length) return "five.see_result";
    return answered ? "next" : "skip";
  }
}

function isAnswered(state: Partial<State> | undefined) {
  return Boolean(state?.solved || state?.missed);
}

/** A written puzzle's note, and the lesson on a decision. */
function drawAfterword({ note, question }: Puzzle) {
  const lesson = JSON.parse(find("#trainer").dataset.taught ?? "")[String(question.position.kind)];
  return el("div", {}, note && drawNote(note), lesson && drawLesson(lesson));
}

function drawNote(note: Text) {
  const label = el("span", { class: "label" }, icon("hint"), " ", t("trainer.trap"));
  return el("div", { class: "question-note trap" }, label, el("p", {}, drawText(note)));
}
