import { generate } from "lean-qr";

/** The empty border that the standard asks for, in modules. */
const QUIET = 4;

/** An address as a QR code: black on white in every theme, and on paper. */
export function Qr({ address, label }: { address: string; label: string }) {
  const code = generate(address);
  const side = code.size + 2 * QUIET;
  let dark = "";
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) if (code.get(x, y)) dark += `M${x + QUIET} ${y + QUIET}h1v1h-1z`;
  }
  return (
    <svg class="qr" viewBox={`0 0 ${side} ${side}`} role="img" aria-label={label}>
      <rect width={side} height={side} fill="#fff" />
      <path d={dark} shape-rendering="crispEdges" />
    </svg>
  );
}
