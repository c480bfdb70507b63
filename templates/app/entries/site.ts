// Runs on every page. Each page's entry imports it first.
import "../platform/polyfills";
import { followAddress, rememberLanguage } from "../platform/address";
import { follow } from "../platform/engine/client";
import { showEngineStatus } from "../features/site/engine-status";
import { shutMenuWhenLeft } from "../features/site/tools-menu";
import { keepOffline } from "../features/site/offline-status";
import { ignoreSecondTaps } from "../ui/taps";

ignoreSecondTaps();
showEngineStatus();
follow();
keepOffline();
shutMenuWhenLeft();
followAddress();
rememberLanguage();
addEventListener("pageshow", rememberLanguage);
addEventListener("hashchange", followAddress);
addEventListener("popstate", followAddress);
