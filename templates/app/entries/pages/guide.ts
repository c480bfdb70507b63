// A guide.
import "../site";
import { explainTerms } from "../../features/glossary/meanings";

explainTerms();
