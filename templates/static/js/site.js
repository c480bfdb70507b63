// Runs on every page.
import { followAddress } from "./address.js";

followAddress();
addEventListener("hashchange", followAddress);
addEventListener("popstate", followAddress);
