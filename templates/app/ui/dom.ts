// Builds elements. Strings only ever become text nodes, so nothing that a learner types can be markup.

export type Child = Node | string | false | null | undefined;
export type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

/**
 * An attribute that is false or missing is left out, `true` is written bare, and a function such as
 * `onclick` is a listener. Write ARIA states as text: `"aria-pressed": String(on)`.
 */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  return fill(element, ...children);
}

/** Replaces an element's children. */
export function fill<Parent extends Element>(parent: Parent, ...children: (Child | Child[])[]): Parent {
  parent.replaceChildren(...(children.flat().filter(Boolean) as (Node | string)[]));
  return parent;
}

/** An element that the page is known to hold. */
export function find(selector: string, within: ParentNode = document): HTMLElement {
  const element = within.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

export function findAll(selector: string, within: ParentNode = document): HTMLElement[] {
  return [...within.querySelectorAll(selector)] as HTMLElement[];
}

/** @param name From art/icons.yaml, or a suit's letter, or JK. */
export function icon(name: string) {
  return el("span", { class: `icon i-${name}`, "aria-hidden": "true" });
}

/** @param look Such as "primary" or "quiet". */
export function button(label: Child | Child[], onclick: (event: MouseEvent) => unknown, look: string = "") {
  return el("button", { type: "button", class: `button ${look}`, onclick }, label);
}
