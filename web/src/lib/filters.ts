/** Turns the address's filters into the API's. */
import { chosen, currentRoute, parameter } from "./route";

const hour = 3_600_000;
const day = 24 * hour;

export const periods = {
  "24h": { name: "24 hours", unit: hour, count: 24 },
  "7d": { name: "7 days", unit: day, count: 7 },
  "30d": { name: "30 days", unit: day, count: 30 },
  "90d": { name: "90 days", unit: day, count: 90 },
  "1y": { name: "365 days", unit: day, count: 365 },
};

export type Period = keyof typeof periods | "all" | "custom";

export function currentPeriod(): Period {
  if (parameter("since") ?? parameter("until")) return "custom";
  // A search asks since when, which a period would hide.
  const fallback = currentRoute().path[0] === "search" ? "all" : "30d";
  return chosen("period", [...Object.keys(periods), "all"] as Period[]) ?? fallback;
}

/** Ends a sentence, as in "No job ran in the last 7 days". */
export function inPeriod(): string {
  const period = currentPeriod();
  if (period === "all") return "so far";
  return period === "custom" ? "in this period" : `in the last ${periods[period].name}`;
}

/** A date some days later. Anything else is left for the API to take or refuse. */
export function addDays(date: string | undefined, days: number): string | undefined {
  const time = /^\d{4}-\d\d-\d\d$/.test(date ?? "") ? Date.parse(date ?? "") : NaN;
  return Number.isNaN(time) ? date : new Date(time + days * day).toISOString().slice(0, 10);
}

/** A period starts on a whole hour or day, so that a chart's first column is whole. */
export function timeRange(): { since?: string; until?: string } {
  const period = currentPeriod();
  if (period === "all") return {};
  if (period === "custom") return { since: parameter("since"), until: parameter("until") };
  const { unit, count } = periods[period];
  const start = new Date((Math.floor(Date.now() / unit) - count + 1) * unit);
  return { since: start.toISOString().replace(".000", "") };
}

/** The filters that make sense inside one repository. */
export function jobFilters() {
  return { workflow: parameter("workflow"), branch: parameter("branch"), ...timeRange() };
}

export function filters() {
  return { repo: parameter("repo"), ...jobFilters() };
}
