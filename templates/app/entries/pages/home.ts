// A language's home page.
import "../site";
import { showToday } from "../../features/home/today";
import { explainTerms } from "../../features/glossary/meanings";

showToday();

explainTerms();
