// A table's rules in full, for reading: on paper, and before a shared link is accepted.
import type { Choice } from "../../domain/house/choice";
import { gameOf, inWords } from "../../domain/house/game";
import { terms } from "../../domain/house/options";
import { home } from "../../platform/address";
import { same } from "../../platform/storage/store";
import { number, t } from "../../platform/text";
import { Qr } from "../../ui/qr";
import { ContractTable, type Examples } from "./contract-table";
import { aidAddress } from "./link";
import { type OptionCards, OptionPicture, yesValue } from "./picture";

export type HouseData = { pictures: Record<string, OptionCards>; examples: Examples; listing: string };

/** Whatever differs from the reader's `own` rules is marked. */
export function Printout({ choice, own, data }: { choice: Choice; own: Choice; data: HouseData }) {
  const [game, mine] = [gameOf(choice), gameOf(own)];
  const mark = (differs: boolean) => differs && <span class="tag">{t("house.say.differs")}</span>;
  const answerTo = (name: string, cards: OptionCards) =>
    terms().options[name].kind === "switch"
      ? t(game.settings[name] === yesValue(name, cards) ? "house.say.yes" : "house.say.no")
      : number(Number(game.settings[name]));
  return (
    <article class="house-sheet" id="sheet">
      <header>
        <div>
          <h2>{t("house.title")}</h2>
          <p class="name">{inWords(choice)}</p>
          <p class="note">{t("house.share.on_paper")}</p>
          <p class="note">
            <bdi>{home()}</bdi>
          </p>
        </div>
        <Qr address={aidAddress(choice)} label={t("options.qr")} />
      </header>
      <section>
        <h3>
          {t("house.sheet.rounds")} {mark(!same(game.rounds, mine.rounds))}
        </h3>
        <ContractTable rounds={game.rounds} examples={data.examples} />
      </section>
      <section>
        <h3>{t("house.sheet.answers")}</h3>
        <ul class="agreed">
          {Object.entries(data.pictures)
            .filter(([name]) => !game.idle.includes(name))
            .map(([name, cards]) => (
              <li key={name} data-option={name}>
                <p>
                  {t(`house.ask.${name}`)} <b>{answerTo(name, cards)}</b>{" "}
                  {mark(game.settings[name] !== mine.settings[name])}
                </p>
                <OptionPicture name={name} cards={cards} game={game} />
              </li>
            ))}
        </ul>
      </section>
    </article>
  );
}
