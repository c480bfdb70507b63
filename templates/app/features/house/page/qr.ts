// An address as a QR code.
import { generate } from "lean-qr";
import { t } from "../../../platform/text";

/** The empty border that the standard asks for, in modules. */
const QUIET = 4;

function svg(tag: string, attributes: Record<string, string>) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** Black on white in every theme, and on paper. */
export function drawQr(address: string) {
  const code = generate(address);
  const side = String(code.size + 2 * QUIET);
  let dark = "";
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) if (code.get(x, y)) dark += `M${x + QUIET} ${y + QUIET}h1v1h-1z`;
  }
  const picture = svg("svg", { viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": t("house.say.qr") });
  picture.append(
    svg("rect", { width: side, height: side, fill: "#fff" }),
    svg("path", { d: dark, "shape-rendering": "crispEdges" }),
  );
  return picture;
}
