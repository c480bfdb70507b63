// Pictures of contracts, in the markup of parts/tables.html.
import type { Round } from "../../domain/house/game";
import { terms } from "../../domain/house/options";
import { number, t } from "../../platform/text";
import { Fans } from "../../ui/cards";

/** Melds that make each contract, by its code. */
export type Examples = Record<string, string[]>;

export function Contract({ code, examples }: { code: string; examples: Examples }) {
  return (
    <>
      <span class="contract-name">{terms().contractNames[code]}</span>
      <Fans melds={examples[code]} />
    </>
  );
}

/** `place` counts from 0. */
export function RoundNumber({ place }: { place: number }) {
  return <span class="round-number">{number(place + 1)}</span>;
}

/** It needs the messages `tables.*`. */
export function ContractTable({ rounds, examples }: { rounds: Round[]; examples: Examples }) {
  return (
    <table class="contracts">
      <caption class="unseen">{t("tables.contracts")}</caption>
      <thead>
        <tr>
          {["round", "contract", "dealt"].map((name) => (
            <th scope="col">{t(`tables.${name}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rounds.map(({ code, deal }, place) => (
          <tr>
            <th scope="row">
              <RoundNumber place={place} />
            </th>
            <td>
              <Contract code={code} examples={examples} />
            </td>
            <td>{number(deal)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
