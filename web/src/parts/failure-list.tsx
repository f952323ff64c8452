import type { ComponentChildren } from "preact";
import { allPages, call, type Failure, type Query, type Schemas } from "../lib/api";
import { inPeriod } from "../lib/filters";
import { plural } from "../lib/format";
import { usePages } from "../lib/remote";
import { failureLink, link } from "../lib/route";
import { Badge, VerdictBadge, verdictLooks } from "./badges";
import { CsvButton } from "./controls";
import { Card, Loaded } from "./layout";
import { type Column, More, Table } from "./table";
import { When } from "./text";

type Job = Omit<Schemas["Match"], "signature" | "problem">;

export function jobName(job: { job: string | null; id: string }): string {
  return job.job ?? `Job ${job.id}`;
}

/** The columns of any list of failures, around one that says why each is listed. */
export function jobColumns<T extends Job>(reason: Column<T>): Column<T>[] {
  const name = (job: T) => (
    <>
      <a class="title clamp" href={failureLink(job)}>
        {jobName(job)}
      </a>
      <div class="small muted">{[job.repo, job.branch].filter(Boolean).join(" · ")}</div>
    </>
  );
  return [
    { title: "Job", kind: "wide", cell: name },
    reason,
    { title: "Host", cell: ({ host }) => host && <a href={link(["hosts", host])}>{host}</a> },
    { title: "Ended", kind: "number", cell: (job) => <When time={job.finished_at} /> },
  ];
}

export function jobCsv({ repo, id, finished_at, workflow, job, branch, host, verdict }: Job) {
  return { repo, id, finished_at, workflow, job, branch, host, verdict };
}

function Verdicts({ failure: { verdict, assessment } }: { failure: Failure }) {
  return (
    <>
      <VerdictBadge verdict={verdict} />
      {assessment.verdict !== verdict && (
        <Badge tone={verdictLooks[assessment.verdict][0]}>{assessment.verdict} by its history</Badge>
      )}
    </>
  );
}

const causeColumns = jobColumns<Failure>({
  title: "Cause",
  kind: "main",
  cell: (failure) => (
    <>
      <div class="row">
        <Verdicts failure={failure} />
        {failure.cause?.title}
      </div>
      <code class="line clamp">{failure.cause?.text}</code>
    </>
  ),
});

const changeColumns = jobColumns<Failure>({
  title: "Change",
  kind: "main",
  cell: (failure) => (
    <div class="row small muted">
      <Verdicts failure={failure} />
      {failure.sha && <code>{failure.sha.slice(0, 7)}</code>}
      {failure.pull_requests.map((number) => (
        <span>#{number}</span>
      ))}
      {failure.attempt > 1 && <span>attempt {failure.attempt}</span>}
    </div>
  ),
});

function csvRow(failure: Failure) {
  const { assessment, cause, sha, seconds, source } = failure;
  const details = { signature: cause?.signature, line: cause?.text, sha, seconds, url: source };
  return { ...jobCsv(failure), assessment: assessment.verdict, ...details };
}

export function FailureList(props: {
  title: string;
  query: Query<"get", "failures">;
  /** The page has named the cause already, so the rows name the change. */
  isOneCause?: boolean;
  pageSize?: number;
  tools?: ComponentChildren;
}) {
  const load = (limit: number) => (cursor?: string, signal?: AbortSignal) =>
    call("get", "failures", { query: { ...props.query, limit, cursor }, signal });
  const remote = usePages(props.query, load(props.pageSize ?? 10));
  const everyRow = async () => (await allPages(load(1000))).flatMap((page) => page.failures).map(csvRow);
  const total = remote.data?.[0]?.total ?? 0;
  return (
    <Card
      title={props.title}
      about={remote.data && `${plural(total, "failed job")} ${inPeriod()}, the newest first`}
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
                columns={props.isOneCause ? changeColumns : causeColumns}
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
