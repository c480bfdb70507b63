// The deal that the address names: a friend's, or a day's. It is saved in a place of its own, never in the game's.
import type { Block, DealAbout, DealSource, TableScene } from "engine-types";
import { dealStore, keepDeal, keptDeals } from "../../domain/play/kept-deals";
import { dayOf } from "../../domain/progress/history";
import { recordDeal } from "../../domain/progress/practice";
import { progress } from "../../domain/progress/progress";
import { home, setAddress } from "../../platform/address";
import { ask } from "../../platform/engine/client";
import type { Slot } from "./games";
import { gameStore, type Save } from "./save";

const queryOf = (source: DealSource) => String(new URLSearchParams(source));
export const dealAddress = (source: DealSource) => `${home()}play/?${queryOf(source)}`;

/** Null if the address names none. */
export function dealOfPage() {
  const query = new URLSearchParams(location.search);
  const [deal, daily] = [query.get("deal"), query.get("daily")];
  return deal !== null ? new SharedDeal({ deal }) : daily !== null ? new SharedDeal({ daily: daily || dayOf() }) : null;
}

/** Keeps the sender's result, so that the link which a friend sends back shows both at once. */
export async function noteSent(deal: string) {
  const about = await ask("shared_deal", { deal });
  if ("id" in about) keepDeal(dealStore(), { id: about.id, from: queryOf({ deal }), first: about.friend });
}

export class SharedDeal {
  about: DealAbout | null = null;
  refusal: Block[] | null = null;
  #store = dealStore();

  constructor(public source: DealSource) {}

  async open() {
    if (this.about || this.refusal) return;
    const answer = await ask("shared_deal", this.source);
    if ("error" in answer) this.refusal = answer.blocks;
    else this.about = answer;
    if (this.about?.day) this.source = { daily: this.about.day };
  }

  /** Empty until the deal is open. */
  slot: Slot = (check) => {
    this.#store = dealStore((save) => check(save as Save));
    return {
      store: this.#store,
      read: () => (this.#kept()?.save ?? null) as Save | null,
      write: (save) => save && this.#keep({ save }),
    };
  };

  /** Whether this very address has been played here, which can be told before the engine has started. */
  isBegun() {
    return keptDeals(this.#store).some(({ from, save }) => save && from === queryOf(this.source));
  }

  /** As the learner last left them. */
  wantsTips() {
    return ((gameStore().read() ?? keptDeals(this.#store).find(({ save }) => save)?.save) as Save | undefined)?.tips;
  }

  /** The learner's points in the first play, if that is over. */
  first() {
    return progress().deals[this.about?.day ?? ""]?.points ?? this.#kept()?.first ?? null;
  }

  /** Hears of each scene. From the first on, `?daily` names its day, so that a reload after midnight keeps it. */
  shown({ summary, scores, seat }: TableScene) {
    const { day, strong } = this.about ?? {};
    const address = new URL(location.href);
    if (day && address.searchParams.get("daily") !== day) {
      address.searchParams.set("daily", day);
      setAddress(address);
    }
    if (summary && this.#kept()?.first === null) this.#keep({ first: scores.totals[seat] });
    const first = this.first();
    if (day && first !== null && strong !== undefined) recordDeal(day, first, strong);
  }

  #kept() {
    return keptDeals(this.#store).find(({ id }) => id === this.about?.id);
  }

  #keep(change: { save?: Save; first?: number }) {
    if (this.about) keepDeal(this.#store, { id: this.about.id, from: queryOf(this.source), ...change });
  }
}
