// A language's home page.
import "../site";
import { showToday } from "../../features/home/today";
import { messages } from "../../platform/text";
import { find } from "../../ui/dom";

const { dataset } = find("#today");
Object.assign(messages(), JSON.parse(dataset.messages ?? ""));
showToday(JSON.parse(dataset.scheme ?? ""));
