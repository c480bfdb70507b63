// teach/: a host's script.
import "../site";
import { teach } from "../../features/teach/script";
import { find } from "../../ui/dom";
import { pageData } from "../../ui/page-data";

const root = find("#teach");
teach(root, pageData(root));
