// play/
import "../site";
import { Play } from "../../features/play/play";
import { PlayView } from "../../features/play/play-view";
import { find } from "../../ui/dom";
import { view } from "../../ui/view";

const root = find("#play");
const offer = JSON.parse(root.dataset.offer ?? "");
const play: Play = new Play(view(root, () => <PlayView play={play} offer={offer} />));
play.arrive();
