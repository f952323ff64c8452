/** The problems that have a fix. One that works leaves no hit, so no period hides them. */
import type { Problem } from "../../lib/api";
import { filters } from "../../lib/filters";
import { beforeFix, fixOutcome, fixRecordScope, sinceFix } from "../../lib/fix-record";
import { Card, Loaded } from "../../parts/layout";
import { ProblemName, useProblems } from "../../parts/problem-list";
import { type Column, Table } from "../../parts/table";
import { RepoLink, When } from "../../parts/text";

const columns: Column<Problem>[] = [
  { title: "Problem", kind: "main", cell: (problem) => <ProblemName problem={problem} /> },
  {
    title: "Fix",
    cell: ({ fix, repo_url }) => (
      <>
        {fix?.pull_request && <RepoLink url={repo_url} kind="pull" id={fix.pull_request} />}
        <div class="small muted">{fix?.fixed_at && <When time={fix.fixed_at} />}</div>
      </>
    ),
  },
  { title: "Before", kind: "number", cell: beforeFix },
  { title: "Since", kind: "number", cell: sinceFix },
  { title: "Did it work?", kind: "wide", cell: fixOutcome },
];

export function FixedProblems() {
  const state = "fix-proposed,watching,retired,regressed";
  const { remote, more, csv } = useProblems("fixes", { ...filters(), state, sort: "last_seen" }, 5);
  if (remote.data?.length === 0) return null;
  return (
    <Card title="Did the fix work?" about={fixRecordScope} tools={csv}>
      <Loaded remote={remote}>{(rows) => <Table columns={columns} rows={rows} empty="" />}</Loaded>
      {more}
    </Card>
  );
}
