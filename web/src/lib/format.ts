/** Numbers and times as text. Times are in UTC, as the API's days are. */

export function count(value: number): string {
  return value.toLocaleString("en");
}

export function plural(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
}

export function ratio(part: number, whole: number): number {
  return whole > 0 ? part / whole : 0;
}

export function percent(rate: number): string {
  if (rate > 0 && rate < 0.001) return "<0.1%";
  if (rate >= 0.995 && rate < 1) return ">99%";
  return rate.toLocaleString("en", { style: "percent", maximumFractionDigits: rate < 0.1 ? 1 : 0 });
}

export function ofJobs(hits: number, jobs: number): string {
  return `${count(hits)} of ${plural(jobs, "job")}`;
}

/** A rate of nothing is not 0%. */
export function share(part: number, whole: number): string {
  return whole > 0 ? percent(part / whole) : "–";
}

/** The first few, and how many others there are. */
export function firstOf(names: string[], shown: number, total = names.length): string {
  const rest = total - Math.min(shown, names.length);
  return names.slice(0, shown).join(", ") + (rest > 0 ? ` and ${count(rest)} more` : "");
}

export function duration(seconds: number): string {
  if (seconds < 60) return `${seconds} s`;
  if (seconds < 3570) return `${Math.round(seconds / 60)} min`;
  return `${(seconds / 3600).toLocaleString("en", { maximumFractionDigits: seconds < 36_000 ? 1 : 0 })} h`;
}

type Loss = { seconds_lost: number | null; untimed: number };

/** A job whose duration is not known did not cost nothing. */
export function timeLost({ seconds_lost, untimed }: Loss): string {
  if (untimed === 0) return duration(seconds_lost ?? 0);
  return seconds_lost ? `at least ${duration(seconds_lost)}` : "not known";
}

export function untimedNote({ untimed }: Loss): string {
  return untimed > 0 ? `The duration of ${plural(untimed, "job")} is not known` : "";
}

/** For a spreadsheet, where an empty cell is not 0. */
export function timeLostCsv({ seconds_lost, untimed }: Loss) {
  return { seconds_lost: untimed > 0 && !seconds_lost ? null : seconds_lost };
}

function inUtc(time: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(time).toLocaleString("en", { timeZone: "UTC", hourCycle: "h23", ...options });
}

export function date(time: string): string {
  const isThisYear = new Date(time).getUTCFullYear() === new Date().getUTCFullYear();
  return inUtc(time, { month: "short", day: "numeric", year: isThisYear ? undefined : "numeric" });
}

export function clock(time: string): string {
  return inUtc(time, { hour: "2-digit", minute: "2-digit" });
}

export function dateAndTime(time: string): string {
  return `${date(time)}, ${clock(time)} UTC`;
}

export function ago(time: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  if (minutes < -1 || minutes >= 14 * 1440) return date(time);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  return minutes < 1440
    ? `${Math.floor(minutes / 60)} h ago`
    : `${plural(Math.floor(minutes / 1440), "day")} ago`;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The daemon's messages start in lower case, and have no full stop. */
export function sentence(text: string): string {
  return text
    .replace(/^[a-z]+ /, (word) => word.charAt(0).toUpperCase() + word.slice(1))
    .replace(/[^.?]$/, "$&.");
}
