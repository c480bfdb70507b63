// The days of the daily five, as 2027-01-31 on the reader's own calendar.
import { noonOf, writeDate } from "../progress/dates";
import { dayOf } from "../progress/history";
import { dailyResults } from "../progress/practice";

/** Null if the text is no day. */
export function readDay(text: string | null) {
  return text && /^\d{4}-\d\d-\d\d$/.test(text) && dayOf(noonOf(text).getTime()) === text ? text : null;
}

/** In the language's own calendar. */
export function dayName(day: string) {
  return writeDate(noonOf(day), { day: "numeric", month: "long" });
}

/** The places among a day's five that have no answer yet, from 0. */
export function openPlaces(day: string) {
  return dailyResults(day).flatMap((result, place) => (result ? [] : place));
}
