/** Tries a signature on the stored failures. */
import { call, type Schemas } from "../../lib/api";
import { count, plural } from "../../lib/format";
import { useScan } from "../../lib/remote";
import { parameter } from "../../lib/route";
import { VerdictBadge } from "../../parts/badges";
import { CsvButton } from "../../parts/controls";
import { jobColumns, jobCsv } from "../../parts/failure-list";
import { Card, Loaded, Nothing, Notice } from "../../parts/layout";
import { ScanProgress } from "../../parts/scan-progress";
import { Table } from "../../parts/table";

const title = "Stored failures that it matches";

type Match = Schemas["Trial"]["matches"][number];

const columns = jobColumns<Match>({
  title: "Would become",
  kind: "main",
  cell: (match) => (
    <>
      <div class="row small muted">
        <VerdictBadge verdict={match.verdict} /> to <VerdictBadge verdict={match.new_verdict} />
        {!match.wins && "Another signature stays the cause"}
      </div>
      <code class="line clamp">{match.line.text}</code>
    </>
  ),
});

function isExcused({ verdict, new_verdict }: Match): boolean {
  return verdict === "code" && (new_verdict === "flake" || new_verdict === "environment");
}

export function Trial({ yaml }: { yaml: string }) {
  const repo = parameter("repo");
  const remote = useScan([yaml, repo], (cursor, signal) =>
    call("post", "signatures/try", { query: { repo, cursor, limit: 1000 }, body: yaml, signal }),
  );
  const matches = remote.data?.flatMap((page) => page.matches) ?? [];
  const excused = matches.filter(isExcused).length;
  const csvRows = () =>
    matches.map((match) => ({ ...jobCsv(match), new_verdict: match.new_verdict, line: match.line.text }));
  return (
    <Card
      title={title}
      about={remote.data && `${count(matches.length)} in ${repo ?? "all repositories"}`}
      tools={<CsvButton name="matches" rows={remote.data && !remote.busy ? csvRows : undefined} />}
    >
      <Loaded remote={remote}>
        {(pages) => (
          <>
            {pages[0]?.faults.map((fault) => (
              <Notice tone="warn" icon="alert">
                {fault.replace(/^draft\.yaml:/, "Line ")}
              </Notice>
            ))}
            {excused > 0 && (
              <Notice tone="bad" icon="alert">
                It would excuse {plural(excused, "failure")} now blamed on the code.
              </Notice>
            )}
            <ScanProgress pages={pages} />
            <Table columns={columns} rows={matches} first={10} empty="It matches none." />
          </>
        )}
      </Loaded>
    </Card>
  );
}

/** Stands in for a trial, since that of another text would mislead. */
export function NoTrial() {
  return (
    <Card title={title}>
      <Nothing>The signature has not been tried as it is now.</Nothing>
    </Card>
  );
}
