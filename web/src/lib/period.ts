/** A period that ends now, as an address writes it: `36h`, `14d`, `2w` or `1y`. */
import { plural } from "./format";

const hour = 3_600_000;
const day = 24 * hour;
const daysIn: Record<string, number> = { d: 1, w: 7, y: 365 };

export interface RecentPeriod {
  /** Follows "the last". */
  name: string;
  unit: number;
  count: number;
}

export function readPeriod(text: string): RecentPeriod | undefined {
  const [, digits, unit = ""] =
    /^(\d{1,9}) ?(h|hours?|d|days?|w|weeks?|y|years?)$/.exec(text.trim().toLowerCase()) ?? [];
  const number = Number(digits);
  if (!(number > 0)) return undefined;
  const days = number * (daysIn[unit.charAt(0)] ?? 0);
  if (days === 0) return { name: number === 1 ? "hour" : plural(number, "hour"), unit: hour, count: number };
  const name = days === 1 ? "24 hours" : plural(days, "day");
  // Charts show up to three days by the hour.
  return days <= 3 ? { name, unit: hour, count: 24 * days } : { name, unit: day, count: days };
}

/** On a whole hour or day, so that a chart's first column is whole. */
export function startOf({ unit, count }: RecentPeriod, now: number): string {
  const start = count === 1 ? now - unit : (Math.floor(now / unit) - count + 1) * unit;
  // A start that moved with each second would load the page again and again.
  return new Date(Math.max(0, start - (start % 60_000))).toISOString().replace(".000", "");
}

/** A date some days later. Anything else is left for the API to take or refuse. */
export function addDays(date: string | undefined, days: number): string | undefined {
  const time = /^\d{4}-\d\d-\d\d$/.test(date ?? "") ? Date.parse(date ?? "") : NaN;
  return Number.isNaN(time) ? date : new Date(time + days * day).toISOString().slice(0, 10);
}
