// One option, asked as a plain question beside its picture.
import { useState } from "preact/hooks";
import { optionFault, readValue, type Value } from "../../domain/house/choice";
import { type Game, gameOf } from "../../domain/house/game";
import { terms } from "../../domain/house/options";
import { number, t } from "../../platform/text";
import { Button } from "../../ui/controls";
import { Segments } from "../../ui/one-of";
import { type OptionCards, OptionPicture, yesValue } from "./picture";

/** `onAnswer` hears only of values that the engine would accept. */
type Props = { name: string; cards: OptionCards; game: Game; onAnswer: (value: Value) => void };

export function Ask(props: Props) {
  const { name, cards, game } = props;
  return (
    <fieldset class="ask" data-option={name}>
      <legend>{t(`house.ask.${name}`)}</legend>
      <OptionPicture name={name} cards={cards} game={game} />
      {terms().options[name].kind === "switch" ? <YesOrNo {...props} /> : <ANumber {...props} />}
    </fieldset>
  );
}

function YesOrNo({ name, cards, game, onAnswer }: Props) {
  const { least, most } = terms().options[name];
  const yes = yesValue(name, cards);
  const answers: Record<string, Value> = { yes, no: yes === most ? least : most };
  return (
    <Segments
      name={name}
      values={Object.keys(answers)}
      chosen={game.settings[name] === yes ? "yes" : "no"}
      labelOf={(word) => t(`house.say.${word}`)}
      onPick={(word) => onAnswer(answers[word])}
    />
  );
}

/** A field, after a button for each value that some start has. */
function ANumber({ name, game, onAnswer }: Props) {
  const now = Number(game.settings[name]);
  const usual = new Set(Object.values(terms().starts).map((start) => Number(gameOf(start).settings[name])));
  /** What is being typed, and the answer that it gave. On the way to 150 the field holds 15, so `before` must stay. */
  const [draft, setDraft] = useState<{ text: string; gave: Value; before: number } | null>(null);
  const typed = draft?.gave === now ? draft : null;
  const faultIn = (text: string) => optionFault(terms().usual, name, readValue(name, text));
  const fault = typed?.text.trim() && faultIn(typed.text);
  const take = (text: string) => {
    const before = typed?.before ?? now;
    const gave = faultIn(text) ? before : readValue(name, text);
    setDraft({ text, gave, before });
    onAnswer(gave);
  };
  return (
    <>
      <div class="numbers">
        {[...usual]
          .sort((a, b) => a - b)
          .map((value) => (
            <Button aria-pressed={value === now} onClick={() => (setDraft(null), onAnswer(value))}>
              {number(value)}
            </Button>
          ))}
        <label>
          <span class="note">{t("house.say.other")}</span>
          <input
            name={name}
            inputMode="numeric"
            size={4}
            autocomplete="off"
            value={typed?.text ?? number(now)}
            aria-describedby={`${name}-problem`}
            aria-invalid={Boolean(fault)}
            onInput={({ currentTarget }) => take(currentTarget.value)}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onBlur={() => fault || setDraft(null)}
          />
        </label>
      </div>
      <p class="problem" id={`${name}-problem`} role="alert">
        {fault ? `${fault} ${t("house.say.stays", { n: now })}` : null}
      </p>
    </>
  );
}
