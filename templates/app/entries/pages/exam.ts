// Test yourself.
import "../site";
import { startExam } from "../../features/exam/exam";
import { rulesOfPage } from "../../features/house/link";
import { find } from "../../ui/dom";
import { pageData } from "../../ui/page-data";

const root = find("#exam");
startExam(root, pageData(root), rulesOfPage()());
