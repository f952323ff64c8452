import { allPages, call, type Problem, type Query, type Test } from "../lib/api";
import { inPeriod } from "../lib/filters";
import { count, timeLost, timeLostCsv, untimedNote } from "../lib/format";
import { usePages } from "../lib/remote";
import { change, chosen, link } from "../lib/route";
import { failureVerdicts, ProblemBadges } from "./badges";
import { Sparkline } from "./chart";
import { CsvButton, Select, VerdictTabs } from "./controls";
import { Card, Loaded } from "./layout";
import { type Column, More, Table } from "./table";
import { Prose, RepoLink, When } from "./text";

export function problemTitle(problem: Problem): string {
  const title = (problem.signature ? problem.title : problem.text) || "A failure that left no telling line";
  return problem.test ? `${problem.test}: ${title}` : title;
}

export function ProblemName({ problem }: { problem: Problem }) {
  const isToldByLine = problem.signature && (problem.verdict === "code" || problem.verdict === "unknown");
  return (
    <>
      <a class="title clamp" href={link(["problems", problem.id])}>
        {problemTitle(problem)}
      </a>
      {isToldByLine && <code class="line clamp">{problem.text}</code>}
      <div class="row small muted">
        <ProblemBadges problem={problem} />
        <span>{problem.repo}</span>
        {problem.issue && <RepoLink url={problem.repo_url} kind="issues" id={problem.issue} />}
        {problem.last_seen ? <When time={problem.last_seen} /> : <span>no hit {inPeriod()}</span>}
      </div>
    </>
  );
}

export function TimeLost({ of }: { of: Problem | Test }) {
  const title = untimedNote(of) || undefined;
  if (of.seconds_lost) return <b title={title}>{timeLost(of)}</b>;
  return (
    <span class="muted" title={title}>
      {title ? timeLost(of) : "none"}
    </span>
  );
}

const columns: Column<Problem>[] = [
  { title: "Problem", kind: "main", cell: (problem) => <ProblemName problem={problem} /> },
  { title: "Trend", cell: (problem) => <Sparkline hits={problem.sparkline} /> },
  { title: "Hits", kind: "number", cell: (problem) => count(problem.hits) },
  { title: "Time lost", kind: "number", cell: (problem) => <TimeLost of={problem} /> },
  {
    title: "Next step",
    kind: "wide",
    cell: ({ next_step }) => (
      <span class="clamp">
        <Prose text={next_step.text} canCopy />
      </span>
    ),
  },
];

function csvRow(problem: Problem) {
  const { id, repo, signature, verdict, state, hits, reruns, issue, first_seen, last_seen, fix } = problem;
  return {
    ...{ id, repo, signature, verdict, state, hits, ...timeLostCsv(problem) },
    ...{ reruns, issue, first_seen, last_seen },
    ...{ title: problemTitle(problem), line: problem.text, next_step: problem.next_step.text },
    ...{ recovered: problem.recovered, untimed: problem.untimed, novelty: problem.novelty },
    ...{ fixed_at: fix?.fixed_at, hits_before_fix: fix?.before?.hits, jobs_before_fix: fix?.before?.jobs },
    ...{ hits_since_fix: fix?.hits_since, jobs_since_fix: fix?.jobs_since },
  };
}

/** A list of problems that grows by pages, with the buttons that show more of it and export all of it. */
export function useProblems(name: string, query: Query<"get", "problems">, pageSize: number) {
  const load = (limit: number) => (cursor?: string, signal?: AbortSignal) =>
    call("get", "problems", { query: { ...query, limit, cursor }, signal });
  const pages = usePages(query, load(pageSize));
  const rows = pages.data?.flatMap((page) => page.problems);
  const everyRow = async () => (await allPages(load(1000))).flatMap((page) => page.problems).map(csvRow);
  return {
    remote: { ...pages, data: rows },
    more: <More shown={rows?.length ?? 0} total={pages.data?.[0]?.total ?? 0} more={pages.more} />,
    csv: <CsvButton name={name} rows={everyRow} />,
  };
}

const states: Record<Problem["state"], string> = {
  active: "Active",
  "fix-proposed": "Fix proposed",
  watching: "Watching",
  retired: "Retired",
  regressed: "Regressed",
};

export function ProblemList({ scope }: { scope: Query<"get", "problems"> }) {
  const state = chosen("state", Object.keys(states));
  const query = { ...scope, verdict: chosen("verdict", failureVerdicts), state, sort: "cost" as const };
  const { remote, more, csv } = useProblems("problems", query, 10);
  const about = remote.data?.some((problem) => problem.untimed > 0)
    ? ". A job whose duration is not known ranks as an average one"
    : "";
  const empty =
    state && state !== "active" ? "No such problem is known." : `No such problem has struck ${inPeriod()}.`;
  return (
    <Card
      title="Problems by cost"
      about={`Ranked by the runner time of the jobs that they failed${about}`}
      tools={
        <>
          <VerdictTabs />
          <Select
            label="State"
            value={state ?? ""}
            options={[["", "Any state"], ...Object.entries(states)]}
            onChange={(next) => change({ state: next })}
          />
          {csv}
        </>
      }
    >
      <Loaded remote={remote}>{(rows) => <Table columns={columns} rows={rows} empty={empty} />}</Loaded>
      {more}
    </Card>
  );
}
