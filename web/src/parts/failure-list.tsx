import type { ComponentChildren } from "preact";
import { allPages, call, type Failure, type Query, type Schemas } from "../lib/api";
import { hitsOfJob, lineLink } from "../lib/failures";
import { inPeriod } from "../lib/filters";
import { count, plural } from "../lib/format";
import { useApi, usePages } from "../lib/remote";
import { link } from "../lib/route";
import { CsvButton } from "./controls";
import { subjectOf, Verdicts } from "./hit";
import { Card, Loaded } from "./layout";
import { ChargedNodes } from "./nodes";
import { type Column, More, Table } from "./table";
import { When } from "./text";

type Job = Omit<Schemas["Match"], "signature" | "problem"> & { line?: Schemas["Line"] };

export function jobName(job: { job: string | null; id: string }): string {
  return job.job ?? `Job ${job.id}`;
}

/** The columns of any list of failures, around one that says why each is listed. A job opens at `lineOf` it. */
export function jobColumns<T extends Job>(
  reason: Column<T>,
  lineOf: (job: T) => number | null | undefined = (job) => job.line?.line,
): Column<T>[] {
  const name = (job: T) => (
    <>
      <a class="title clamp" href={lineLink(job, lineOf(job))}>
        {jobName(job)}
      </a>
      <div class="small muted">{[job.repo, job.branch].filter(Boolean).join(" · ")}</div>
    </>
  );
  const place = (job: T) =>
    (job.host ?? job.nodes.length > 0) && (
      <>
        {job.host && <a href={link(["hosts", job.host])}>{job.host}</a>}
        <ChargedNodes job={job} />
      </>
    );
  return [
    { title: "Job", kind: "wide", cell: name },
    reason,
    { title: "Host", cell: place },
    { title: "Ended", kind: "number", cell: (job) => <When time={job.finished_at} /> },
  ];
}

export function jobCsv({ repo, id, finished_at, workflow, job, branch, host, verdict }: Job) {
  return { repo, id, finished_at, workflow, job, branch, host, verdict };
}

function nodesCsv({ cluster_name, nodes, blamed_nodes }: Job) {
  return { cluster_name, nodes: nodes.join(","), blamed_nodes: blamed_nodes.join(",") };
}

const problemsInRow = 3;

type Filters = Query<"get", "failures">;

/** Those that the filters ask for come first. */
function hitsToShow(job: Failure, { problem, signature, recovered }: Filters = {}) {
  const hits = hitsOfJob(job).filter((hit) => recovered ?? !hit.hasRecovered);
  const wanted = hits.filter(
    (hit) => hit.problem === problem || (signature && hit.cause?.signature === signature),
  );
  return [...new Set([...wanted, ...hits])];
}

/** The line for whose sake a job is listed. A list of all failures has none. */
function lineOfHit(job: Failure, filters: Filters = {}) {
  const { problem, signature, mentions } = filters;
  if (!mentions) return (problem ?? signature) ? hitsToShow(job, filters)[0]?.cause?.line : null;
  const isMeant = (each: { signature: string | null }) => each.signature === mentions;
  return hitsOfJob(job).find(isMeant)?.cause?.line ?? job.also.find(isMeant)?.line;
}

/** Opens the oldest failure that the filters allow. */
export function FirstHitLink({ query, children }: { query: Filters; children: ComponentChildren }) {
  const job = useApi("failures", { ...query, order: "oldest", limit: 1 }).data?.failures[0];
  return job ? <a href={lineLink(job, lineOfHit(job, query))}>{children}</a> : <>{children}</>;
}

function causeColumns(filters: Filters) {
  return jobColumns<Failure>(
    {
      title: "Cause",
      kind: "main",
      cell: (job) => (
        <div class="list">
          {hitsToShow(job, filters)
            .slice(0, problemsInRow)
            .map((hit) => (
              <div>
                <div class="row">
                  <Verdicts of={hit} />
                  {subjectOf(hit) && <b class="clamp">{subjectOf(hit)}</b>}
                  {hit.cause?.title}
                </div>
                <code class="line clamp">{hit.cause?.text}</code>
              </div>
            ))}
          {job.problem_count > problemsInRow && (
            <span class="small muted">and {plural(job.problem_count - problemsInRow, "more problem")}</span>
          )}
        </div>
      ),
    },
    (job) => lineOfHit(job, filters),
  );
}

function changeColumns(filters: Filters) {
  return jobColumns<Failure>(
    {
      title: "Change",
      kind: "main",
      cell: (job) => {
        const [hit] = hitsToShow(job, filters);
        const others = job.problem_count - (hit?.hasRecovered ? 0 : 1);
        return (
          <div class="row small muted">
            <Verdicts of={hit ?? job} />
            {hit && hit.count > 1 && <span>{subjectOf(hit)}</span>}
            {job.sha && <code>{job.sha.slice(0, 7)}</code>}
            {job.pull_requests.map((number) => (
              <span>#{number}</span>
            ))}
            {job.attempt > 1 && <span>attempt {job.attempt}</span>}
            {others > 0 && <span>beside {plural(others, "other problem")}</span>}
          </div>
        );
      },
    },
    (job) => lineOfHit(job, filters),
  );
}

function csvRow(job: Failure, filters: Filters) {
  const { assessment, sha, seconds, source } = job;
  const [hit, ...others] = hitsToShow(job, filters);
  const unlisted = job.problem_count - hitsOfJob(job).filter((each) => !each.hasRecovered).length;
  return {
    ...jobCsv(job),
    assessment: assessment.verdict,
    signature: hit?.cause?.signature,
    line: hit?.cause?.text,
    sha,
    seconds,
    url: source,
    test: hit?.test,
    failures: job.failure_count,
    problems: job.problem_count,
    other_problems: others
      .map((other) => [other.verdict, subjectOf(other), other.signature].filter(Boolean).join(" "))
      .concat(unlisted > 0 ? `and ${count(unlisted)} more` : [])
      .join("\n"),
    recovered: hit?.hasRecovered,
    ...nodesCsv(job),
  };
}

export function FailureList(props: {
  title: string;
  query: Filters;
  /** The page has named the cause already, so the rows name the change. */
  isOneCause?: boolean;
  pageSize?: number;
  tools?: ComponentChildren;
}) {
  const load = (limit: number) => (cursor?: string, signal?: AbortSignal) =>
    call("get", "failures", { query: { ...props.query, limit, cursor }, signal });
  const remote = usePages(props.query, load(props.pageSize ?? 10));
  const everyRow = async () =>
    (await allPages(load(1000))).flatMap((page) => page.failures).map((job) => csvRow(job, props.query));
  const total = remote.data?.[0]?.total ?? 0;
  return (
    <Card
      title={props.title}
      about={
        remote.data &&
        `${plural(total, props.query.recovered ? "job" : "failed job")} ${inPeriod()}, the newest first`
      }
      tools={
        <>
          {props.tools}
          <CsvButton name="failures" rows={everyRow} />
        </>
      }
    >
      <Loaded remote={remote}>
        {(pages) => {
          const rows = pages.flatMap((page) => page.failures);
          return (
            <>
              <Table
                columns={(props.isOneCause ? changeColumns : causeColumns)(props.query)}
                rows={rows}
                empty="No failure fits these filters."
              />
              <More shown={rows.length} total={total} more={remote.more} />
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
