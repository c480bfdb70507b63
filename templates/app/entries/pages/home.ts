// A language's home page.
import "../site";
import type { Scheme } from "../../domain/progress/standing";
import { showToday } from "../../features/home/today";
import { find } from "../../ui/dom";
import { pageData } from "../../ui/page-data";

showToday(pageData<{ scheme: Scheme }>(find("#today")).scheme);
