// The engine names a faulty field as a request does. A reader knows it by its label on the form.
import type { Block, Text } from "../../ui/old-blocks";

/** The form's control that an error is about, if there is one. */
export function controlAtFault(form: HTMLFormElement, { field }: { field?: string }) {
  const controls = [...form.elements] as HTMLInputElement[];
  return field ? controls.find(({ name }) => name === field) : undefined;
}

/** An error's blocks, with the field called by its label. */
export function withLabels(form: HTMLFormElement, error: { field?: string; token?: string }, blocks: Block[]): Block[] {
  const control = controlAtFault(form, error);
  if (!control || error.token) return blocks; // A token is what the reader typed, whatever it spells.
  const named = control.type === "radio" ? control.closest("fieldset")?.querySelector("legend") : control.labels?.[0];
  const label = control.getAttribute("aria-label") ?? named?.textContent?.trim() ?? control.name;
  const relabel = (part: Text[number]) =>
    typeof part !== "string" && "typed" in part && part.typed === control.name ? label : part;
  return blocks.map((block) => ("say" in block ? { ...block, say: block.say.map(relabel) } : block));
}
