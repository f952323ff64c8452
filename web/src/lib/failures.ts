import type { Schemas } from "./api";
import { link } from "./route";

/** One failure of a job. Only that of a stored job has a problem and an assessment. */
export type JobFailure = Schemas["JobFailure"] & Partial<Schemas["StoredFailure"]>;

/** The failures of one problem in one job: the first, which explains them, and the tests of them all. */
export type Hit<T = JobFailure> = T & { tests: Schemas["KnownTests"]; hasRecovered: boolean };

/** In the order of their first failures, so the gravest first. */
function hitsOf<T extends JobFailure>(failures: T[], hasRecovered = false): Hit<T>[] {
  const hits = new Map<unknown, Hit<T>>();
  for (const failure of failures) {
    const key = failure.problem ?? failure.fingerprint;
    const hit = hits.get(key) ?? { ...failure, tests: [], hasRecovered };
    if (failure.test !== null) hit.tests.push({ name: failure.test, parent: failure.parent });
    hits.set(key, hit);
  }
  return [...hits.values()];
}

/** A job's page, with this line of its log in view and marked. */
export function lineLink({ repo, id }: { repo: string; id: string }, line?: number | null): string {
  return link(["failures", ...repo.split("/"), id], { line: line?.toString() });
}

/** The same for the line on which a test failed, where only that page will know it. */
export function failedTestLink({ repo, id }: { repo: string; id: string }, test: string): string {
  return link(["failures", ...repo.split("/"), id], { test });
}

/** What failed, and then what recovered. */
export function hitsOfJob<T extends JobFailure>(job: { failures: T[]; recovered: T[] }): Hit<T>[] {
  return [...hitsOf(job.failures), ...hitsOf(job.recovered, true)];
}
