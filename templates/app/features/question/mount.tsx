// A question for a page that is not drawn with Preact.
import { render } from "preact";
import type { State } from "../../domain/question";
import { type Props, Question } from "./question";

export type { State };

type Options = Pick<Props, "onState" | "onResult"> & { state: unknown; after: Node; tools: Node[] };

export function mountQuestion(element: HTMLElement, data: Props["data"], { state, after, tools, ...rest }: Options) {
  const held = (...nodes: Node[]) => <div ref={(holder) => holder?.append(...nodes)} />;
  render(<Question data={data} saved={state} note={held(after)} tools={held(...tools)} {...rest} />, element);
  return { destroy: () => render(null, element) };
}
