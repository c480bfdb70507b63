// The joker questions, which read without this. It picks the answers of the reader's table.
import "../site";
import { followAnchors } from "../../features/rules/anchors";
import { followRules } from "../../features/rules/follow";
import { fitAnswers } from "../../features/rules/own-answers";

followRules(fitAnswers);
followAnchors();
