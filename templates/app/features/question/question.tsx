// Draws a question from its JSON, has each answer judged, and reports how the learner did.
import type { OutcomeData, QuestionData } from "engine-types";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Result, type State, isFinal, needsEngine, restored, resultOf, soundPart } from "../../domain/question";
import { tellOutcome } from "../../domain/telling";
import { onState as onEngineState, start, state as engineState } from "../../platform/engine/client";
import { t } from "../../platform/text";
import { Blocks, Sentence, Verdict } from "../../ui/blocks";
import { Button, Icon } from "../../ui/controls";
import { Explore } from "./explore";
import { Felt, Told } from "./felt";
import { INPUTS } from "./inputs";
import { type Judgement, judge, prepare } from "./judge";

/** It holds its own state, so another question, or the same one afresh, needs another `key`. */
export type Props = {
  data: QuestionData;
  /** What `onState` last gave. It is put back, and no result is reported twice. */
  saved?: unknown;
  onState?: (state: State) => void;
  /** Gets each judged answer until one is right, and the opening of the solution, which is a miss. */
  onResult?: (result: Result) => void;
  /** Shown once the answer is out. */
  note?: ComponentChildren;
  /** Buttons to stand after the question's own. */
  tools?: ComponentChildren;
  /** The way on. */
  onward?: ComponentChildren;
  /** One answer, and no help. */
  once?: boolean;
};

/** Where the focus goes when its control has gone: the first of these that is drawn. */
const NEXT_FOCUS = [
  ".question-explore [aria-pressed=true]",
  "[data-result]",
  ".question-feedback:not(:empty).is-final",
  "[data-card], [data-choice], input",
];

/** What an answer brings. Where the screen is too small for all of it, such as with large text, this matters most. */
const ANSWER = "[data-reason], [data-error], .question-reasons, .question-ends";
/** The room above a question for the page's head: `scroll-margin` in question.css. */
const HEAD_PX = 144;

export function Question(props: Props) {
  const { data, once } = props;
  const { state, update, judgement, report } = useAnswering(props);
  const [engine, setEngine] = useState(engineState().status);
  const [isSolutionOpen, openSolution] = useState(state.solutionSeen && !state.solved);
  const [isExploring, explore] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  /** What the learner has just asked to see, and what is then to have the focus. */
  const due = useRef<{ sight?: string; focus?: string }>({});
  const wasWaiting = useRef(false);
  const focused = root.current?.contains(document.activeElement) ? document.activeElement : null;

  const outcome = judgement && !("error" in judgement.outcome) ? judgement.outcome : undefined;
  const current = judgement?.answer === state.answer ? judgement : undefined;
  const final = current && outcome && isFinal(outcome) ? outcome : undefined;
  const telling = final && tellOutcome(data, final, state.draft, t("question.hand"));
  const isOut = state.solved || state.solutionSeen || Boolean(final?.explained);
  const isWaiting = needsEngine(data) && engine !== "ready";
  wasWaiting.current ||= isWaiting;

  useLayoutEffect(() => onEngineState(({ status }) => setEngine(status)), []);
  useLayoutEffect(() => {
    const first = (...selectors: string[]) =>
      selectors.map((one) => root.current?.querySelector<HTMLElement>(one)).find(Boolean);
    const { sight, focus } = due.current;
    const isPending = state.answer !== null && !current && !isWaiting;
    const hasMoved = sight === ANSWER && !isPending && focused?.matches("[data-meld]");
    if (focus || hasMoved || (focused && !focused.isConnected))
      first(...(focus ? [focus] : NEXT_FOCUS))?.focus({ preventScroll: true });
    due.current = { sight };
    if (!sight || isPending) return;
    // The learner may have scrolled down to a choice, which has now given way to the verdict.
    if (sight === ANSWER && final && (root.current?.getBoundingClientRect().top ?? 0) < HEAD_PX)
      root.current?.scrollIntoView();
    first(sight)?.scrollIntoView({ block: "nearest" });
    due.current = {};
  });

  function keep(draft: unknown) {
    if (needsEngine(data)) start();
    // Moves build on the last answer. Any other draft replaces it.
    update(data.input === "moves" ? { draft } : { draft, answer: null });
  }

  function submit(answer: unknown, draft = state.draft) {
    due.current = { sight: ANSWER };
    update({ answer, draft, judged: false });
  }

  function toggleSolution() {
    due.current = { sight: ".question-solution p" };
    openSolution(!isSolutionOpen);
    if (state.solutionSeen || state.solved) return;
    update({ solutionSeen: true });
    report(false);
  }

  function startExploring() {
    due.current = { sight: ANSWER };
    explore(true);
  }

  function openHint() {
    due.current = { sight: ".question-hint:last-child" };
    update({ hints: Math.min(state.hints + 1, data.hints.length) });
  }

  const tool = (name: string, icon: string, onClick: () => void, label = name, more = {}) => (
    <Button key={name} look="quiet" icon={icon} data-tool={name} onClick={onClick} {...more}>
      {t(`question.${label}`)}
    </Button>
  );
  const judged = ({ verdict, correct }: OutcomeData) => ({
    "data-verdict": verdict,
    "data-correct": String(correct),
    "data-judge": judgement?.by,
  });

  function feedback() {
    if (!current)
      return state.answer !== null && isWaiting && <Verdict blocks={[{ say: [t("question.waiting")] }]} tone={null} />;
    const { outcome } = current;
    if ("error" in outcome) return <Verdict blocks={outcome.blocks} tone="unclear" data-error={outcome.error.code} />;
    // Half an answer gets a line and no box, which leaves the screen to the cards and the choices.
    if (!telling) {
      return (
        <div class={outcome.next ? "question-halfway" : "note"} {...(outcome.next && judged(outcome))}>
          <Blocks blocks={outcome.blocks} />
        </div>
      );
    }
    const retry = () => update({ answer: soundPart(data, state.answer, outcome) });
    return (
      <Told telling={telling} tone={outcome.correct ? "good" : "bad"} {...judged(outcome)}>
        {t(outcome.correct ? "question.right" : "question.wrong")}
        {!once && tool("retry", "undo", retry)}
      </Told>
    );
  }

  const input = final ? {} : INPUTS[data.input]({ data, state, outcome, keep, submit });
  const hasHints = state.hints < data.hints.length;
  const hintLabel = hasHints ? (state.hints ? "next_hint" : "hint") : "no_more_hints";
  return (
    <div class={`question ${final || isExploring ? "is-judged" : ""}`} ref={root}>
      <p class="question-prompt">
        <Sentence text={data.prompt} />
      </p>
      {isExploring ? (
        <Explore data={data} onClose={() => ((due.current = { focus: "[data-tool=explore]" }), explore(false))} />
      ) : (
        <div class="question-body">
          <Felt data={data} rows={telling?.rows}>
            {input.felt}
          </Felt>
          <div class="question-side">
            <div class={`question-feedback ${final ? "is-final" : ""}`} aria-live="polite" tabIndex={-1}>
              {feedback()}
            </div>
            {input.controls}
            <div aria-live="polite">
              {data.hints.slice(0, isOut ? 0 : state.hints).map((blocks, at) => (
                <div class="notice question-hint">
                  <span class="label">
                    <Icon name="hint" /> {t("question.hint_number", { n: at + 1, of: data.hints.length })}
                  </span>
                  <Blocks blocks={blocks} />
                </div>
              ))}
            </div>
            {isOut && props.note}
            <div class="actions question-tools">
              {!once && !isOut && tool("hint", "hint", openHint, hintLabel, { "aria-disabled": !hasHints })}
              {data.input !== "choice" &&
                !final?.explained &&
                tool("solution", "learn", toggleSolution, "solution", { "aria-expanded": isSolutionOpen })}
              {isOut && data.fields && tool("explore", "again", startExploring)}
              {props.tools}
            </div>
            <div class="question-solution" aria-live="polite">
              {isSolutionOpen && !final?.explained && <Verdict blocks={data.solution} tone={null} />}
            </div>
            {/* Once it has been shown the note keeps its room, so that nothing below it moves under a finger. */}
            {wasWaiting.current && (
              <p class={`note question-engine ${isWaiting ? "" : "is-past"}`}>
                {t(`question.engine.${engine === "ready" ? "loading" : engine}`)}
              </p>
            )}
          </div>
        </div>
      )}
      {props.onward && <div class="onward">{props.onward}</div>}
    </div>
  );
}

/** The learner's state, and the last judgement. A late one, on an answer that has since changed, is dropped. */
function useAnswering(props: Props) {
  const [, redraw] = useState({});
  const [judgement, setJudgement] = useState<Judgement>();
  // A judgement comes back after later draws, and must meet the state and the props as they then are.
  const [latest] = useState(() => ({ state: restored(props.saved), props }));
  latest.props = props;
  const { state } = latest;

  function update(change: Partial<State>) {
    latest.state = { ...latest.state, ...change };
    // The page first: if it draws again, that takes in this change too.
    latest.props.onState?.(latest.state);
    redraw({});
  }

  /** Once it is solved, the learner may try other answers to see what they would have been told. */
  function report(correct: boolean) {
    const before = latest.state;
    if (before.solved) return;
    update(correct ? { solved: true } : { missed: true });
    latest.props.onResult?.(resultOf(before, correct, props.data.rules));
  }

  useLayoutEffect(() => {
    prepare(props.data);
    if (state.answer === null) return setJudgement(undefined);
    let isLatest = true;
    judge(props.data, state.answer).then((found) => {
      if (!isLatest) return;
      if (!("error" in found.outcome) && isFinal(found.outcome) && !latest.state.judged) {
        update({ judged: true });
        report(found.outcome.correct === true);
      }
      setJudgement(found);
    });
    return () => void (isLatest = false);
  }, [state.answer]);

  return { state, update, judgement, report };
}
