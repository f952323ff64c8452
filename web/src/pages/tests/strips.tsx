/** A test's latest runs, in a strip for each job of the matrix. Each result has a shape as well as a colour. */
import { useState } from "preact/hooks";
import type { Schemas } from "../../lib/api";
import { failedTestLink } from "../../lib/failures";
import { inPeriod } from "../../lib/filters";
import { count, dateAndTime, plural } from "../../lib/format";
import { TestBadge, type Tone } from "../../parts/badges";
import { Icon, type IconName } from "../../parts/icon";
import { Card, Nothing } from "../../parts/layout";
import { useFirstRows } from "../../parts/table";
import { pagesOf } from "../../parts/text";
import { CommitRange, otherRuns } from "./facts";

type Test = Schemas["TestDetail"];
type Job = Schemas["TestInJob"];
type Run = Job["strip"][number];

export const results: Record<Run["result"], { words: string; tone: Tone; icon?: IconName }> = {
  passed: { words: "Passed", tone: "good" },
  failed: { words: "Failed", tone: "bad", icon: "close" },
  recovered: { words: "Failed, then passed", tone: "warn", icon: "back" },
  excused: { words: "Excused: the job or the machine failed", tone: "plain", icon: "flake" },
  own: { words: "Failed by a branch's own change", tone: "code", icon: "code" },
};

function describe({ result, finished_at, branch, sha, host }: Run): string {
  return [results[result].words, dateAndTime(finished_at), branch, sha?.slice(0, 7), host]
    .filter(Boolean)
    .join(" · ");
}

function Mark({ result }: { result: Run["result"] }) {
  const { tone, icon } = results[result];
  return <span class={`run ${result} tone-${tone}`}>{icon && <Icon name={icon} />}</span>;
}

function Strip({ test, job, name }: { test: Test; job: Job; name: string }) {
  const [picked, pick] = useState<Run>();
  const summary = [
    `Failed ${count(job.failures)} of ${plural(job.runs, "run")}.`,
    otherRuns(job),
    job.passes_needed ? `Stable after ${count(job.passes_needed)} more in a row that pass.` : "",
  ];
  const shown =
    job.strip.length < job.runs ? `The latest ${job.strip.length} of ${count(job.runs)} runs` : "";
  return (
    <li class="job-runs">
      <div class="row">
        <h3>{name}</h3>
        <TestBadge state={job.state} />
        <span class="small muted">
          {summary.join(" ")} {job.breakage && <CommitRange breakage={job.breakage} url={pagesOf(test)} />}
        </span>
      </div>
      <ul class="strip" aria-label={`Runs in ${name}`} onMouseLeave={() => pick(undefined)}>
        {job.strip.map((run) => (
          <li onMouseEnter={() => pick(run)} onFocusIn={() => pick(run)} onFocusOut={() => pick(undefined)}>
            {run.id === null ? (
              <span role="img" aria-label={describe(run)}>
                <Mark result={run.result} />
              </span>
            ) : (
              <a href={failedTestLink({ repo: test.repo, id: run.id }, test.name)} aria-label={describe(run)}>
                <Mark result={run.result} />
              </a>
            )}
          </li>
        ))}
      </ul>
      <p class="caption small muted">{picked ? describe(picked) : shown}</p>
    </li>
  );
}

export function Strips({ test }: { test: Test }) {
  const { jobs } = test;
  const [shown, more] = useFirstRows(jobs, 25);
  const hasWorkflows = new Set(jobs.map((job) => job.workflow)).size > 1;
  const nameOf = (job: Job) =>
    [hasWorkflows && job.workflow, job.job ?? "Jobs without a name"].filter(Boolean).join(" / ");
  return (
    <Card
      title="Runs in each job"
      about="The oldest run comes first, and a failure opens its log. Choose dates to see earlier runs."
    >
      {jobs.length === 0 ? (
        <Nothing>No job that fits these filters has run it {inPeriod()}.</Nothing>
      ) : (
        <>
          <ul class="legend">
            {Object.entries(results).map(([result, { words }]) => (
              <li class="run-key">
                <Mark result={result as Run["result"]} />
                {words}
              </li>
            ))}
          </ul>
          <ul class="list">
            {shown.map((job) => (
              <Strip test={test} job={job} name={nameOf(job)} />
            ))}
          </ul>
          {more}
        </>
      )}
    </Card>
  );
}
