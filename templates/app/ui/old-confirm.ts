// A question that must be answered before something is put aside or deleted.
import { button, el } from "./dom";

/** The safe answer has the focus, and Escape gives it too. */
export function confirmed(question: string, detail: Node, yes: string, no: string): Promise<boolean> {
  const dialog = el("dialog", { role: "alertdialog", "aria-labelledby": "question" });
  const answers = [button(no, () => dialog.close()), button(yes, () => dialog.close("yes"), "primary")];
  dialog.append(el("h2", { id: "question" }, question), detail, el("p", { class: "actions" }, answers));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    }),
  );
}
