/** How the jobs that a problem hits fared before its fix, and since. */
import type { Problem } from "../lib/api";
import { ofJobs, percent, plural } from "../lib/format";

export const fixRecordScope =
  "Counts the kinds of job that it has hit, whatever the filters: up to 90 days before the fix, and the commits known to have it.";

function hitRate(hits: number, jobs: number): string {
  return `${ofJobs(hits, jobs)} hit${hits > 0 ? ` (${percent(hits / jobs)})` : ""}`;
}

export function beforeFix({ fix }: Problem): string | undefined {
  return fix?.before ? hitRate(fix.before.hits, fix.before.jobs) : undefined;
}

export function sinceFix({ fix }: Problem): string | undefined {
  if (!fix?.fixed_at) return undefined;
  return fix.jobs_since > 0 ? hitRate(fix.hits_since, fix.jobs_since) : "no job yet";
}

export function fixOutcome({ state, fix }: Problem): string | undefined {
  if (state === "retired") return "Yes: so many passes are unlikely to be luck.";
  if (state === "regressed") return "No: it has struck again.";
  if (state === "fix-proposed") return "The fix is not merged yet.";
  if (state !== "watching") return undefined;
  const passes = fix?.passes_needed ? `: ${plural(fix.passes_needed, "more job")} must pass` : "";
  return `Too early to say${passes}.`;
}
