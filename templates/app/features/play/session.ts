// The game in hand: its save, what the engine last drew from it, and one request at a time.
import { ask } from "../../platform/engine/client";
import { same } from "../../platform/storage/store";
import { inTurn } from "./queue";
import { gameStore, type Save } from "./save";
import type { Block } from "../../ui/old-blocks";
import type { Answer, Fields, Scene } from "./scene";
import type { Store } from "../../platform/storage/store";

export class Session {
  onOpened: (fault: Block[] | null) => void;
  store: Store<Save>;

  save: Save | null = null;
  scene: Scene | null = null;
  /** Saves that the engine could not open. The store takes them for damaged, and so keeps them. */
  #refused = new Set();
  #inTurn = inTurn();

  /** @param onOpened Hears of each game, or lack of one, found in storage. */
  constructor(onOpened: (fault: Block[] | null) => void) {
    this.onOpened = onOpened;
    this.store = gameStore((save) => {
      if (this.#refused.has(JSON.stringify(save))) throw new Error("The engine refused this save");
      return save;
    });
  }

  /** Opens what is in storage, if it is not the game in hand. */
  catchUp() {
    return this.#inTurn(() => this.#catchUp());
  }

  /**
   * Asks the engine, and keeps the game that comes back. If another tab got there first, its game is opened
   * instead and the answer is null.
   */
  request(action: string, fields: Fields = {}): Promise<Answer | null> {
    return this.#inTurn(async () => {
      const { save, ...answer } = (await ask("table", { ...fields, action, save: this.save } as any)) as any;
      if (await this.#catchUp()) return null;
      if (save) {
        this.save = save;
        this.scene = answer.scene ?? this.scene;
        this.store.write(save);
      }
      return answer;
    });
  }

  /** @returns Whether storage held something else. */
  async #catchUp(): Promise<boolean> {
    const stored = this.store.read();
    if (same(stored, this.save)) return false;
    if (!stored && this.save) {
      // Storage was emptied or spoilt behind the page's back. The game in hand is still good.
      this.store.write(this.save);
      return false;
    }
    const { scene, error, blocks } = (await ask("table", { action: "open", save: stored })) as any;
    if (error) {
      this.#refused.add(JSON.stringify(stored));
      this.store.write(this.save);
    } else {
      this.save = stored;
      this.scene = scene;
    }
    this.onOpened(error ? blocks : null);
    return true;
  }
}
