import type { Schemas } from "../../lib/api";
import { filters, inPeriod } from "../../lib/filters";
import { count, firstOf, ofJobs, percent } from "../../lib/format";
import { useApi } from "../../lib/remote";
import { chosen } from "../../lib/route";
import { StandingBadge } from "../../parts/badges";
import { rangeOf, standingCsv } from "../../parts/comparison";
import { CsvButton, Tabs } from "../../parts/controls";
import { Card, Loaded } from "../../parts/layout";
import { type Column, Table } from "../../parts/table";
import { When } from "../../parts/text";

function Rate({ rate, isSample }: { rate?: Schemas["Rate"] | null; isSample: boolean }) {
  if (!rate) return <span class="muted">no rate</span>;
  return (
    <>
      <b>{percent(rate.rate)}</b> · {ofJobs(rate.hits, rate.jobs)}
      <div class="small muted">
        {rangeOf(rate)}
        {isSample && ", in a sample"}
      </div>
    </>
  );
}

const columns: Column<Schemas["Standing"]>[] = [
  {
    title: "Name",
    kind: "main",
    cell: ({ name, state, findings, signatures }) => (
      <>
        <div class="row">
          <span class="title">{name}</span>
          {state !== "uncompared" && <StandingBadge state={state} />}
        </div>
        <div class="small muted">
          {findings.length > 0
            ? findings.map(({ signature, text }) => <p>{signature ? `${signature} on ${text}` : text}</p>)
            : signatures.length > 0 &&
              "Failures of any kind: " +
                firstOf(
                  signatures.map(({ id, hits }) => `${id} ×${count(hits)}`),
                  3,
                )}
        </div>
      </>
    ),
  },
  { title: "Hits", kind: "number", cell: (standing) => count(standing.infrastructure_hits) },
  {
    title: "Rate",
    kind: "number",
    cell: ({ comparison, rate, rated }) => <Rate rate={comparison?.own ?? rate} isSample={!rated} />,
  },
  {
    title: "Rest of its pool",
    kind: "number",
    cell: ({ comparison, rated }) => <Rate rate={comparison?.rest} isSample={!rated} />,
  },
  { title: "Last seen", kind: "number", cell: (standing) => <When time={standing.last_seen} /> },
];

export function Images() {
  const remote = useApi("images", { ...filters(), whole: true });
  const shown = chosen("by", ["versions", "regions"] as const) ?? "images";
  const rows = remote.data?.[shown];
  const tools = (
    <>
      <Tabs label="Compare by" name="by" tabs={{ images: "Image", versions: "Version", regions: "Region" }} />
      <CsvButton name={shown} rows={rows && (() => rows.map(standingCsv))} />
    </>
  );
  return (
    <Card
      title="Images and regions"
      about="Infrastructure failures, with a rate where passing jobs' logs were read too"
      tools={tools}
    >
      <Loaded remote={remote}>
        {(lists) => (
          <Table
            columns={columns}
            rows={lists[shown]}
            first={10}
            empty={`No log has named one ${inPeriod()}.`}
          />
        )}
      </Loaded>
    </Card>
  );
}
