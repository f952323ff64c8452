import type { Schemas, Verdict } from "../lib/api";
import { filters, inPeriod } from "../lib/filters";
import { count, plural } from "../lib/format";
import { useApi } from "../lib/remote";
import { chosen, link, parameter } from "../lib/route";
import { Badge, failureVerdicts, VerdictBadge } from "../parts/badges";
import { CsvButton, FindBox, VerdictTabs } from "../parts/controls";
import { FilterBar } from "../parts/filter-bar";
import { Card, Loaded, PageHead } from "../parts/layout";
import { type Column, Table } from "../parts/table";
import { When } from "../parts/text";

export type Signature = Schemas["Catalog"]["signatures"][number];

export function SignatureBadges({ signature: { verdict, role } }: { signature: Signature }) {
  return (
    <>
      {verdict && <VerdictBadge verdict={verdict as Verdict} />}
      {role !== "cause" && <Badge tone="plain">{role}</Badge>}
    </>
  );
}

function provedFixes(signature: Signature): number {
  return signature.fixes.filter((fix) => fix.proved).length;
}

const columns: Column<Signature>[] = [
  {
    title: "Signature",
    kind: "main",
    cell: ({ id, title }) => (
      <>
        <a class="title" href={link(["catalog", id])}>
          {title}
        </a>
        <code class="line">{id}</code>
      </>
    ),
  },
  { title: "Verdict", cell: (signature) => <SignatureBadges signature={signature} /> },
  { title: "Fixes", kind: "number", cell: (signature) => signature.fixes.length },
  {
    title: "Proofs",
    cell: (signature) =>
      provedFixes(signature) > 0 && (
        <Badge tone="good" icon="check">
          {provedFixes(signature)} proved
        </Badge>
      ),
  },
  { title: "Hits", kind: "number", cell: ({ hits }) => (hits > 0 ? <b>{count(hits)}</b> : 0) },
  { title: "Last hit", kind: "number", cell: ({ last_seen }) => last_seen && <When time={last_seen} /> },
];

function csvRow(signature: Signature) {
  const { id, title, verdict, role, hits, last_seen, fixes } = signature;
  return { id, title, verdict, role, hits, last_seen, fixes: fixes.length, proved: provedFixes(signature) };
}

function wanted(signatures: Signature[]): Signature[] {
  const verdict = chosen("verdict", failureVerdicts);
  const words = parameter("q")?.toLowerCase().split(/\s+/) ?? [];
  return signatures
    .filter((signature) => !verdict || signature.verdict === verdict)
    .filter(({ id, title, explanation, file, examples }) => {
      const text = [id, title, explanation, file, ...examples].join(" ").toLowerCase();
      return words.every((word) => text.includes(word));
    })
    .sort((a, b) => b.hits - a.hits);
}

export function CatalogPage() {
  const remote = useApi("signatures", filters());
  const rows = wanted(remote.data?.signatures ?? []);
  const tools = (
    <>
      <FindBox label="Find a signature" placeholder="Name, MPI or message" />
      <VerdictTabs />
      <CsvButton name="signatures" rows={remote.data && (() => rows.map(csvRow))} />
    </>
  );
  return (
    <>
      <PageHead title="Catalog">
        <FilterBar />
      </PageHead>
      <Card
        title="Signatures"
        about={remote.data && `${plural(rows.length, "signature")}, by hits ${inPeriod()}`}
        tools={tools}
      >
        <Loaded remote={remote}>
          {() => <Table columns={columns} rows={rows} first={25} empty="No signature fits." />}
        </Loaded>
      </Card>
    </>
  );
}
