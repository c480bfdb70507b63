// How far the learner has come in the guided round. It takes minutes to play again, so a failure here is not told.
import { Note } from "../../platform/storage/note";

export type Place = {
  /** The id of the step to play, or null at the end. */
  step: string | null;
  /** Whether the round has ever been played to its end. */
  done: boolean;
};

export const placeNote: Note<Place> = new Note("loba.first", 1, ({ step, done }) => ({
  step: typeof step === "string" ? step : null,
  done: done === true,
}));

export function keepPlace(step: string | null) {
  placeNote.write({ step, done: step === null || Boolean(placeNote.read()?.done) });
}
