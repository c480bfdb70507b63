// A round played on from one of its moves. It lives in this page alone, and so changes no save and no score.
import { ask } from "../../platform/engine/client";
import { inTurn } from "./queue";
import type { Answer, Fields, Scene } from "./scene";
import type { Save } from "./save";

export class Trial {
  start: { save: Save | null; mode: "trial" | "decision"; round: number; start: number };

  scene: Scene | null = null;
  /** The trial's own save, once it has begun. */
  #trial: unknown;
  #inTurn = inTurn();

  /**
   * @param save The real game.
   * @param mode A decision ends as soon as a better move is found.
   * @param from The move to be made afresh.
   */
  constructor(save: Save | null, mode: "trial" | "decision", round: number, from: number) {
    this.start = { save, mode, round, start: from };
  }

  request(action: string, fields: Fields = {}): Promise<Answer> {
    return this.#inTurn(async () => {
      const { trial, ...answer } = (await ask("look_back", {
        ...fields,
        ...this.start,
        action,
        trial: this.#trial,
      } as any)) as any;
      if (trial) {
        this.#trial = trial;
        this.scene = answer.scene;
      }
      return answer;
    });
  }
}
