// Puts the site's address and its QR code on each printed sheet.
import { render } from "preact";
import { home } from "../../platform/address";
import { findAll } from "../../ui/dom";
import { Qr } from "../../ui/qr";

export function signSheets() {
  for (const holder of findAll(".sheet-qr")) render(<Qr address={home()} label={home()} />, holder);
  for (const holder of findAll(".sheet-address")) holder.textContent = home();
}
