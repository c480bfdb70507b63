// The link from advice to the lesson that teaches it.
import { home } from "../platform/address";
import { el, icon } from "./dom";

export type Lesson = { address: string; text: string };

export function drawLesson({ address, text }: Lesson) {
  return el("p", { class: "cite taught" }, icon("learn"), el("a", { href: home() + address }, text));
}
