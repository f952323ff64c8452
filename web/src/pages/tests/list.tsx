import { allPages, call, type Schemas, type Test } from "../../lib/api";
import { filters, inPeriod } from "../../lib/filters";
import { count, percent, plural, ratio, timeLostCsv } from "../../lib/format";
import { useLast, usePages } from "../../lib/remote";
import { change, chosen, parameter, testLink } from "../../lib/route";
import { TestBadge } from "../../parts/badges";
import { Choice } from "../../parts/choice";
import { CsvButton, FindBox, Select, Tabs } from "../../parts/controls";
import { FilterBar } from "../../parts/filter-bar";
import { Card, Loaded, PageHead } from "../../parts/layout";
import { TimeLost } from "../../parts/problem-list";
import { type Column, More, Table } from "../../parts/table";
import { Prose, RepoLink, pagesOf } from "../../parts/text";
import { CommitRange, ExpiredNotice, otherRuns } from "./facts";
import { NoResults } from "./no-results";

const states = ["flaky", "broken", "stable"] as const;
const orders = { cost: "By time lost", failures: "By failures", rate: "By failure rate", name: "By name" };
type Order = keyof typeof orders;

function Name({ test }: { test: Test }) {
  return (
    <>
      <a class="title clamp" href={testLink(test)}>
        {test.name}
      </a>
      <div class="row small muted">
        <TestBadge state={test.state} />
        <span>{test.repo}</span>
        {test.parent && <span>in {test.parent}</span>}
        {test.issue && <RepoLink url={test.repo_url} kind="issues" id={test.issue} />}
      </div>
    </>
  );
}

function Findings({ test }: { test: Test }) {
  return (
    <>
      {test.breakage && (
        <div>
          <CommitRange breakage={test.breakage} url={pagesOf(test)} />
        </div>
      )}
      {test.places.map(({ text }) => (
        <div>
          <Prose text={text} /> <span class="small">That counts all periods.</span>
        </div>
      ))}
      {otherRuns(test) && <div class="small muted">{otherRuns(test)}</div>}
    </>
  );
}

const columns: Column<Test>[] = [
  { title: "Test", kind: "main", cell: (test) => <Name test={test} /> },
  {
    title: "Failed",
    kind: "number",
    cell: (test) => `${count(test.failures)} of ${plural(test.runs, "run")}`,
  },
  { title: "Rate", kind: "number", cell: (test) => percent(ratio(test.failures, test.runs)) },
  { title: "Time lost", kind: "number", cell: (test) => <TimeLost of={test} /> },
  { title: "Findings", kind: "wide", cell: (test) => <Findings test={test} /> },
];

function csvRow(test: Test) {
  const { repo, name, parent, runner, state, runs, failures, recovered, excused, own, breakage } = test;
  return {
    ...{ repo, name, parent, runner, state, runs, failures, recovered, excused, own },
    ...timeLostCsv(test),
    issue: test.issue,
    only_in: test.places.map((place) => `${place.kind} ${place.name}`).join("\n"),
    last_pass: breakage?.last_pass,
    first_failure: breakage?.first_failure,
    untimed: test.untimed,
  };
}

function StateTabs({ totals }: { totals?: Schemas["Tests"]["states"] }) {
  const named = (name: string, total?: number) => (total === undefined ? name : `${name} ${count(total)}`);
  const tabs = {
    all: "All",
    flaky: named("Flaky", totals?.flaky),
    broken: named("Broken", totals?.broken),
    stable: named("Stable", totals?.stable),
  };
  return <Tabs label="State" name="state" tabs={tabs} />;
}

export function TestsPage() {
  const order = chosen("order", Object.keys(orders) as Order[]) ?? "cost";
  const narrowing = { job: parameter("job"), state: chosen("state", states), q: parameter("q") };
  const query = { ...filters(), ...narrowing, order };
  const load = (limit: number) => (cursor?: string, signal?: AbortSignal) =>
    call("get", "tests", { query: { ...query, limit, cursor }, signal });
  const remote = usePages(query, load(25));
  const first = remote.data?.[0];
  const jobs = useLast(first?.jobs);

  const everyRow = async () => (await allPages(load(1000))).flatMap((page) => page.tests).map(csvRow);
  const tools = (
    <>
      <FindBox label="Find a test" placeholder="Part of a name" />
      <StateTabs totals={first?.states} />
      <Select<Order>
        label="Order"
        value={order}
        options={Object.entries(orders) as [Order, string][]}
        onChange={(next) => change({ order: next === "cost" ? "" : next })}
      />
      <CsvButton name="tests" rows={everyRow} />
    </>
  );
  const noun = narrowing.state ? `${narrowing.state} test` : "test";
  const named = narrowing.q ? " with such a name" : "";
  const hasNoResults = first?.total === 0 && !Object.values(narrowing).some(Boolean);
  return (
    <>
      <PageHead title="Tests">
        <FilterBar>
          <Choice name="job" label="Job" all="All jobs" values={jobs} />
        </FilterBar>
      </PageHead>
      {first?.omits_expired && <ExpiredNotice />}
      {hasNoResults ? (
        <NoResults />
      ) : (
        <Card
          title="Tests and their failures"
          about={first ? `${plural(first.total, noun)}${named} ran ${inPeriod()}` : "Counting the runs"}
          tools={tools}
        >
          <Loaded remote={remote}>
            {(pages) => {
              const rows = pages.flatMap((page) => page.tests);
              return (
                <>
                  <Table columns={columns} rows={rows} empty="No test fits these filters." />
                  <More shown={rows.length} total={first?.total ?? 0} more={remote.more} />
                </>
              );
            }}
          </Loaded>
        </Card>
      )}
    </>
  );
}
