import { messages } from "../platform/text";

/** What the build wrote into an element's `data-page`. Its `messages` join the page's labels. */
export function pageData<Data>(element: HTMLElement): Data {
  const data = JSON.parse(element.dataset.page ?? "");
  Object.assign(messages(), data.messages);
  return data;
}
