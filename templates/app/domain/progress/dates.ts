// Dates in the calendar of the page's language.
import { t } from "../../platform/text";

/** Every date goes through here. By the bare language, English would put the month first. */
export function writeDate(time: number | Date, parts: Intl.DateTimeFormatOptions) {
  return new Date(time).toLocaleString(t("language.locale").replace("_", "-"), parts);
}

/** The day and the month, and the year unless it is this one. */
export function shortDate(time: number | Date) {
  const [year, thisYear] = [time, Date.now()].map((each) => writeDate(each, { year: "numeric" }));
  return writeDate(time, { day: "numeric", month: "short", year: year === thisYear ? undefined : "numeric" });
}

/** @param day As the record writes it. */
export function noonOf(day: string) {
  return new Date(`${day}T12:00`);
}
