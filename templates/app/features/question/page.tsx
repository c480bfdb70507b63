// Brings a question that the build has written to life, and keeps its answer through a reload or a language switch.
import type { QuestionData } from "engine-types";
import { onReset, progress } from "../../domain/progress/progress";
import { type Result, restored } from "../../domain/question";
import { recall, remember } from "../../platform/storage/tab-memory";
import { t } from "../../platform/text";
import { Button } from "../../ui/controls";
import { view } from "../../ui/view";
import { Question } from "./question";

export function enliven(element: HTMLElement, onResult: (result: Result) => void) {
  const data = JSON.parse(element.dataset.question ?? "") as QuestionData;
  const key = () => `loba.question.${progress().reset}.${element.id}.${JSON.stringify(data.position)}`;
  let state = restored(recall(key()));
  let starts = 0;

  function keep(next: unknown, focus?: string) {
    remember(key(), (state = restored(next)));
    redraw(focus);
  }

  function startAfresh(focus?: string) {
    starts++;
    keep(null, focus);
  }

  const afresh = (
    <Button look="quiet" icon="undo" data-tool="afresh" onClick={() => startAfresh("button, input")}>
      {t("question.afresh")}
    </Button>
  );
  const redraw = view(element, () => (
    <Question
      key={starts}
      data={data}
      saved={state}
      onState={keep}
      onResult={onResult}
      tools={state.solutionSeen && afresh}
    />
  ));
  redraw();
  onReset(startAfresh);
}
