// play/first/
import "../site";
import { guide } from "../../features/first/guide";
import { warm } from "../../platform/engine/client";
import { find } from "../../ui/dom";

const root = find("#play");
guide(root, JSON.parse(root.dataset.recording ?? ""));
// The real round that follows will need the engine.
warm();
