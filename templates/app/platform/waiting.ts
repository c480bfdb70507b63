// Promises for things that should not hurry.

export function pause(milliseconds: number) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Settles once the page and its fonts have arrived. */
export async function afterLoad() {
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
  await document.fonts.ready;
}

/** Settles once the next frame has been drawn. */
export function afterPaint() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
