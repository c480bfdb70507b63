// The labels of the page's language, which its own scripts have left in `lobaText`.

type PageText = {
  lang: string;
  messages: Record<string, string>;
  rules: Record<string, { lesson: string; ruling: boolean }>;
};
declare const lobaText: PageText;

export const messages = () => lobaText.messages;
export const ruleLinks = () => lobaText.rules;
/** The page's language, such as "fa". */
export const language = () => lobaText.lang;

/** A message with each `{n|card|cards}` settled, and its other slots still to fill. */
export function inflected(key: string, facts: Record<string, unknown>) {
  if (!Object.hasOwn(messages(), key)) throw new Error(`No message ${key}`);
  return messages()[key].replace(/\{(\w+)\|([^}]*)\}/g, (_, name, forms) =>
    forms.split("|").at(facts[name] === 1 ? 0 : -1),
  );
}

/** A label with its `{facts}` filled in. Sentences with cards are the engine's job. */
export function t(key: string, facts: Record<string, string | number> = {}): string {
  return inflected(key, facts).replace(/\{(\w+)\}/g, (_, name) => {
    const fact = facts[name];
    return typeof fact === "number" ? number(fact) : fact;
  });
}

/** A number in the language's digits. */
export function number(value: number) {
  return String(value).replace(/\d/g, (digit) => messages()["language.digits"][Number(digit)]);
}

/** A whole number typed in Latin, Persian or Arabic digits, or null if the text is anything else. */
export function readNumber(text: string): number | null {
  // Both Eastern rows of digits start at a multiple of sixteen.
  const latin = text.replace(/[۰-۹٠-٩]/g, (digit) => String(digit.charCodeAt(0) % 16));
  const bare = latin.replace(/\p{Cf}/gu, "").trim();
  return /^\d{1,9}$/.test(bare) ? Number(bare) : null;
}

/** Keeps what a person typed, in any script, from reordering the sentence around it. */
export function isolate(typed: string) {
  return `\u2068${typed}\u2069`;
}
