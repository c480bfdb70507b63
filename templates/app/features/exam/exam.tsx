// Test yourself: ten questions, a result, and then a run of harder ones.
import { type Item, type Sitting, isOver, rightIn } from "../../domain/exam";
import { type Choice, faultOf, toAddress } from "../../domain/house/choice";
import { sameGame, tidy } from "../../domain/house/game";
import { storedRules, tableRules } from "../../domain/house/table-rules";
import { recordRun, store } from "../../domain/progress/progress";
import { type Result, isAnswered } from "../../domain/question";
import { credit } from "../../domain/trainer/crediting";
import { questionAt } from "../../domain/trainer/puzzle";
import { arrival, home, setAddress } from "../../platform/address";
import { warm } from "../../platform/engine/client";
import { recall, remember } from "../../platform/storage/tab-memory";
import { language, t } from "../../platform/text";
import { Button, Icon } from "../../ui/controls";
import { StorageNotice } from "../../ui/storage-notice";
import { view } from "../../ui/view";
import { RulesChip } from "../house/chip";
import { Question } from "../question/question";
import { Ending, Pips } from "./result";
import { type Setup, nextQuestions, reworded } from "./supply";

const MEMORY = "loba.test";
type Kept = { rules: string; lang: string; sitting: Sitting };

export function startExam(root: HTMLElement, setup: Setup, choice: Choice) {
  let sitting: Sitting = { isRun: false, items: [], at: 0 };
  let sittings = 0;
  const rules = () => toAddress(tidy(choice));
  const puzzleOf = (item: Item) => ({ ...item, slip: null, address: "", title: "", fit: "holds" as const });
  const shown = (item: Item) => questionAt(puzzleOf(item), { choice: tidy(choice), isSet: true });

  function changed(focus?: string) {
    remember(MEMORY, { rules: rules(), lang: language(), sitting } satisfies Kept);
    redraw(focus);
  }

  /** Draws the place that the sitting has come to, and deals if there is no question there yet. */
  async function goOn(focus?: string) {
    const mine = sitting;
    if (!mine.items[mine.at] && !isOver(mine) && !faultOf(tidy(choice))) {
      redraw();
      mine.items.push(...(await nextQuestions(mine, tidy(choice), setup)));
    }
    if (mine !== sitting) return;
    changed(focus);
    if (focus) scrollTo(0, 0);
  }

  function begin(isRun: boolean, focus?: string) {
    sittings++;
    sitting = { isRun, items: [], at: 0 };
    return goOn(focus);
  }

  function record(item: Item, result: Result) {
    // Under a link's rules, a miss says nothing of how the reader knows their own.
    const fit = sameGame(choice, tableRules()) ? "holds" : "differs";
    credit({ ...puzzleOf(item), fit }, result, setup.scheme, { choice: tableRules(), isSet: storedRules() !== null });
    if (sitting.isRun) recordRun(rightIn(sitting).length);
    redraw();
  }

  function choose(chosen: Choice) {
    choice = chosen;
    setAddress(`?${rules()}`);
    begin(false);
  }

  function body() {
    const { isRun, items, at } = sitting;
    const item = items[at];
    if (isOver(sitting)) {
      return (
        <>
          <Ending key={sittings} sitting={sitting} shown={shown} address={`${home()}test/?${rules()}`} />
          <div class="onward">
            <Button id="again" onClick={() => begin(false, "h1")}>
              {t("exam.again")}
            </Button>
            <Button id="keep-going" look="primary" onClick={() => begin(true, "h1")}>
              {t(isRun ? "exam.run.again" : "exam.run.title")}
              <Icon name="next" />
            </Button>
          </div>
        </>
      );
    }
    if (!item)
      return (
        !faultOf(tidy(choice)) && (
          <p role="status" class="intro">
            {t("exam.waiting")}
          </p>
        )
      );
    const next = () => {
      sitting.at = at + 1;
      goOn("[data-focus]");
    };
    return (
      <Question
        once
        key={`${sittings} ${at}`}
        data={shown(item)}
        saved={item.state}
        onState={(state) => {
          item.state = state;
          changed();
        }}
        onResult={(result) => record(item, result)}
        onward={
          <>
            <p>
              {isRun
                ? t("exam.run.score", { n: rightIn(sitting).length })
                : t("exam.place", { n: at + 1, of: items.length })}
              <Pips sitting={sitting} />
            </p>
            {isAnswered(item.state) && (
              <Button id="next" look="primary" onClick={next}>
                {t(isOver(sitting, at + 1) ? "exam.result" : "exam.next")}
                <Icon name="next" />
              </Button>
            )}
          </>
        }
      />
    );
  }

  const redraw = view(root, () => (
    <>
      <header class="exam-head">
        <h1 tabIndex={-1} data-focus>
          {t(sitting.isRun ? "exam.run.title" : "exam.title")}
        </h1>
        <RulesChip choice={choice} onChange={choose} />
      </header>
      <StorageNotice store={store} />
      {body()}
    </>
  ));

  /** This tab goes on with a sitting that it has begun. A result is shown again only on the way back to it. */
  async function resume() {
    const kept = recall(MEMORY) as Kept | null;
    if (kept?.rules !== rules() || !kept.sitting.items.some(({ state }) => isAnswered(state))) return begin(false);
    const isTranslated = kept.lang !== language();
    if (isOver(kept.sitting) && arrival() === "navigate" && !isTranslated) return begin(false);
    redraw();
    const items = isTranslated ? await reworded(kept.sitting.items, tidy(choice), setup) : kept.sitting.items;
    if (sittings) return;
    sitting = { ...kept.sitting, items };
    goOn();
  }

  resume().then(warm);
}
