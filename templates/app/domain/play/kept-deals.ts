// The shared deals that were played here, kept apart from the learner's own game. docs/stored-data.md has the format.
import { type Fields, isObject } from "../../platform/storage/fields";
import { Store } from "../../platform/storage/store";

export type KeptDeal = {
  /** The engine's name for the deal, whoever sent it. */
  id: string;
  /** The query of the address that opens it. */
  from: string;
  /** Null for a round of the learner's own game, which was sent from here. */
  save: object | null;
  /** The points of its first play. */
  first: number | null;
};
export type KeptDeals = { format: number; deals: KeptDeal[] };

const FORMAT = 1;
const MOST = 12;

const isKept = (deal: unknown): deal is KeptDeal =>
  isObject(deal) &&
  typeof deal.id === "string" &&
  typeof deal.from === "string" &&
  (deal.save === null || isObject(deal.save)) &&
  (deal.first === null || Number.isInteger(deal.first));

/** Of two copies of a deal, the earlier in the list stands. To make room, one with a result goes before one without. */
function recordOf(all: KeptDeal[]): KeptDeals {
  const deals = all.filter((deal) => all.find(({ id }) => id === deal.id) === deal);
  while (deals.length > MOST) {
    const finished = deals.flatMap(({ first }, place) => (place && first !== null ? place : []));
    deals.splice(finished.at(-1) ?? -1, 1);
  }
  return { format: FORMAT, deals };
}

/** @param check May throw, for a save that the engine has refused. */
export function dealStore(check: (save: object) => unknown = () => {}) {
  const open = ({ deals }: Fields) => {
    if (!Array.isArray(deals) || !deals.every(isKept)) throw new Error("No deals");
    for (const { save } of deals) if (save) check(save);
    return { format: FORMAT, deals };
  };
  return new Store<KeptDeals>("loba.deals", FORMAT, open, (ours, theirs) => recordOf([...ours.deals, ...theirs.deals]));
}

/** The one last played comes first. */
export const keptDeals = (store = dealStore()) => store.read()?.deals ?? [];

/** A first result, once kept, stands. */
export function keepDeal(store: Store<KeptDeals>, change: Pick<KeptDeal, "id" | "from"> & Partial<KeptDeal>) {
  const deals = keptDeals(store);
  const old = deals.find(({ id }) => id === change.id);
  const first = old?.first ?? change.first ?? null;
  store.write(recordOf([{ save: null, ...old, ...change, first }, ...deals]));
}

/** Takes in those of a backup's deals that are not here, and says if that was saved. */
export function addDeals(store: Store<KeptDeals>, backup: KeptDeals) {
  return store.write(recordOf([...keptDeals(store), ...backup.deals]));
}
