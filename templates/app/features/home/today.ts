// What a returning reader has waiting today. The four tiles stay where they are; only their words and links change.
import { home } from "../../platform/address";
import { lessonToResume, opensSecondCourse, outlineOfPage, placeIn } from "../course/resume";
import { find } from "../../ui/dom";
import { placeNote } from "../first/place";
import { dayOf } from "../../domain/progress/history";
import { dailyResults, waitingMistakes } from "../../domain/progress/practice";
import { onProgress, progress } from "../../domain/progress/progress";
import { dueRules, type Scheme } from "../../domain/progress/standing";
import { glanceAt } from "../../domain/saved-game";
import { parsed } from "../../platform/storage/fields";
import { t } from "../../platform/text";
import type { Progress } from "../../domain/progress/record";

/** The one with most urge stands out. */
export type Tile = { title: string; about: string; address: string; urge: number };

const URGE = { game: 7, lesson: 6, firstRound: 5, reviews: 4, firstLesson: 3, daily: 2, course: 1, none: 0 };

const say: typeof t = (key, facts) => t(`home.today.${key}`, facts);

function lesson(record: Progress): Tile {
  const next = lessonToResume(record);
  if (next && opensSecondCourse(next, record)) {
    return { title: t("course.second"), about: next.title, address: placeIn(next, record), urge: URGE.course };
  }
  if (next)
    return { title: say("lesson.resume"), about: next.title, address: placeIn(next, record), urge: URGE.lesson };
  const [first] = outlineOfPage();
  if (first && !record.lessons.includes(first.slug)) {
    // One who has never tried a puzzle is not yet ready for the hardest of the daily five.
    const urge = record.attempts.length ? URGE.course : URGE.firstLesson;
    return { title: say("lesson.start"), about: first.title, address: placeIn(first, record), urge };
  }
  return { title: say("lesson.title"), about: say("lesson.finished"), address: `${home()}learn/`, urge: URGE.none };
}

/** The table alone opens a save, and tells of one that is damaged. */
function savedGame() {
  try {
    return glanceAt(parsed(localStorage.getItem("loba.game")));
  } catch {
    return null; // Storage is blocked.
  }
}

function game(): Tile {
  const [saved, place, address] = [savedGame(), placeNote.read(), `${home()}play/`];
  if (saved && !saved.over) {
    const about = say(saved.between ? "game.between" : "game.round", { n: saved.round });
    return { title: say("game.resume"), about, address, urge: URGE.game };
  }
  if (saved || place?.done) return { title: say("game.title"), about: say("game.new"), address, urge: URGE.none };
  const about = say(place ? "game.first_begun" : "game.first");
  return { title: say("game.first_title"), about, address: `${address}first/`, urge: URGE.firstRound };
}

function reviews(record: Progress, scheme: Scheme): Tile {
  const n = dueRules(record.attempts, scheme, Date.now()).length + waitingMistakes(record).length;
  const address = `${home()}puzzles/`;
  if (n)
    return {
      title: say("reviews.title"),
      about: say("reviews.due", { n }),
      address: `${address}?review`,
      urge: URGE.reviews,
    };
  return { title: say("reviews.instead"), about: say("reviews.none"), address, urge: URGE.none };
}

function daily(record: Progress): Tile {
  const results = dailyResults(dayOf(), record);
  const [n, total] = [results.filter(Boolean).length, results.length];
  const tile = { title: say("daily.title"), address: `${home()}puzzles/?daily` };
  if (n < total) return { ...tile, about: say(n ? "daily.begun" : "daily.new", { n, total }), urge: URGE.daily };
  const right = results.filter((result) => result === "right").length;
  return { ...tile, about: say("daily.done", { n: right, total }), urge: URGE.none };
}

function draw(scheme: Scheme) {
  const record = progress();
  const tiles = { lesson: lesson(record), game: game(), reviews: reviews(record, scheme), daily: daily(record) };
  const most = Math.max(...Object.values(tiles).map(({ urge }) => urge));
  for (const [name, { title, about, address, urge }] of Object.entries(tiles)) {
    const link = find(`#today-${name}`);
    link.setAttribute("href", address);
    link.classList.toggle("is-next", urge > URGE.none && urge === most);
    find("strong", link).textContent = title;
    find(".about", link).textContent = about;
  }
  find("#today-deal .icon").className = `icon i-${record.deals[dayOf()] ? "right" : "play"}`;
}

/** Keeps the tiles true as other tabs play, and when the reader comes back to this one on a new day. */
export function showToday(scheme: Scheme) {
  const redraw = () => draw(scheme);
  onProgress(redraw);
  addEventListener("storage", redraw);
  document.addEventListener("visibilitychange", redraw);
}
