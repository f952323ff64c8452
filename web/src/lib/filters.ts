/** Turns the address's filters into the API's. */
import { readPeriod, startOf } from "./period";
import { currentRoute, parameter } from "./route";

/** `all`, `custom` for one between dates, or a text that `readPeriod` takes. */
export function currentPeriod(): string {
  if (parameter("since") ?? parameter("until")) return "custom";
  const given = parameter("period") ?? "";
  if (given === "all" || readPeriod(given)) return given;
  // A search asks since when, which a period would hide.
  return currentRoute().path[0] === "search" ? "all" : "30d";
}

/** Ends a sentence, as in "No job ran in the last 7 days". */
export function inPeriod(): string {
  const period = currentPeriod();
  const recent = readPeriod(period);
  if (recent) return `in the last ${recent.name}`;
  return period === "all" ? "so far" : "in this period";
}

/** Why the page cannot show the period that the address asks for. */
export function periodFault(): string | undefined {
  const given = parameter("period");
  const period = currentPeriod();
  if (period === "custom") {
    const isReversed = Date.parse(parameter("since") ?? "") >= Date.parse(parameter("until") ?? "");
    return isReversed ? "The last day is before the first." : undefined;
  }
  if (!given || given === period) return undefined;
  return `“${given}” is not a period, so this shows the jobs ${inPeriod()}. Write hours or days, such as 36h or 14d.`;
}

export function timeRange(): { since?: string; until?: string } {
  const recent = readPeriod(currentPeriod());
  if (recent) return { since: startOf(recent, Date.now()) };
  // Days still to come would stretch the charts, and the period that this one is compared with.
  const until = parameter("until");
  return { since: parameter("since"), until: Date.parse(until ?? "") > Date.now() ? undefined : until };
}

/** The changes to the address that drop every filter on a repository's jobs. */
export const noJobFilters = { period: "all", since: "", until: "", workflow: "", branch: "", job: "" };

/** The filters that make sense inside one repository. */
export function jobFilters() {
  return { workflow: parameter("workflow"), branch: parameter("branch"), ...timeRange() };
}

export function filters() {
  return { repo: parameter("repo"), ...jobFilters() };
}
