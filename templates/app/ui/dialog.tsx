import { type ComponentChildren, type ComponentProps, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./controls";

/**
 * A modal that is open for as long as it is drawn. Escape, and so Android's Back, calls `onClose`, which must stop
 * drawing it. The browser gives the focus back to what opened it.
 */
export function Dialog({ onClose, ...rest }: { onClose: () => void } & Omit<ComponentProps<"dialog">, "onClose">) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return <dialog ref={ref} onClose={({ currentTarget }) => currentTarget.isConnected && onClose()} {...rest} />;
}

/** Asks before something is put aside or deleted. The safe answer has the focus, and Escape gives it too. */
export function confirmed(question: string, detail: ComponentChildren, yes: string, no: string): Promise<boolean> {
  const holder = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const answer = (agreed: boolean) => () => {
      render(null, holder);
      holder.remove();
      resolve(agreed);
    };
    render(
      <Dialog role="alertdialog" aria-labelledby="question" onClose={answer(false)}>
        <h2 id="question">{question}</h2>
        {detail}
        <p class="actions">
          <Button onClick={answer(false)}>{no}</Button>
          <Button look="primary" onClick={answer(true)}>
            {yes}
          </Button>
        </p>
      </Dialog>,
      holder,
    );
  });
}
