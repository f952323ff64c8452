import { call, type Schemas, type Verdict } from "../lib/api";
import { filters, inPeriod } from "../lib/filters";
import { count, plural } from "../lib/format";
import { useApi, useRemote } from "../lib/remote";
import { chosen, link, parameter } from "../lib/route";
import { Badge, failureVerdicts, VerdictBadge } from "../parts/badges";
import { CsvButton, FindBox, VerdictTabs } from "../parts/controls";
import { FilterBar } from "../parts/filter-bar";
import { Card, Loaded, PageHead } from "../parts/layout";
import { type Column, Table } from "../parts/table";
import { When } from "../parts/text";

export type Signature = Schemas["CatalogEntry"];

type Found = Schemas["FoundSignatures"]["signatures"];
type Row = Signature & { by?: Found[number]["by"] };

const typingMilliseconds = 150;

const reasons: Partial<Record<NonNullable<Row["by"]>, string>> = {
  cause: "It explains this text",
  match: "It matches this text too",
  pattern: "Its pattern matches; the rest depends on its conditions",
  example: "One of its examples has this text",
};

export function SignatureBadges({ signature: { verdict, role, repo } }: { signature: Signature }) {
  return (
    <>
      {verdict && <VerdictBadge verdict={verdict as Verdict} />}
      {role !== "cause" && <Badge tone="plain">{role}</Badge>}
      {repo && <Badge tone="plain">only in {repo}</Badge>}
    </>
  );
}

function provedFixes(signature: Signature): number {
  return signature.fixes.filter((fix) => fix.proved).length;
}

const columns: Column<Row>[] = [
  {
    title: "Signature",
    kind: "main",
    cell: ({ id, title, repo, by }) => (
      <>
        <a class="title" href={link(["catalog", id], { of: repo ?? "" })}>
          {title}
        </a>
        <code class="line">{id}</code>
        {by && reasons[by] && <div class="small">{reasons[by]}</div>}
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
  { title: "Also seen", kind: "number", cell: ({ mentions }) => count(mentions) },
  { title: "Last hit", kind: "number", cell: ({ last_seen }) => last_seen && <When time={last_seen} /> },
];

function csvRow(signature: Signature) {
  const { id, title, verdict, role, hits, last_seen, fixes, mentions, repo } = signature;
  return {
    id,
    title,
    verdict,
    role,
    hits,
    last_seen,
    fixes: fixes.length,
    proved: provedFixes(signature),
    mentions,
    repo,
  };
}

/** What matches a pasted text comes first, the best first. The rest goes by hits. */
function listed({ signatures, own_signatures }: Schemas["Catalog"], found: Found | null): Row[] {
  const verdict = chosen("verdict", failureVerdicts);
  const all = [...(parameter("repo") ? [] : own_signatures), ...signatures]
    .filter((signature) => !verdict || signature.verdict === verdict)
    .sort((a, b) => b.hits - a.hits || b.mentions - a.mentions);
  if (!found) return all;
  const keyOf = ({ id, repo }: Pick<Signature, "id" | "repo">) => `${id} ${repo ?? ""}`;
  // Signatures that words found share a rank, and so stay in the order of their hits.
  const rankOf = ({ by }: Found[number], index: number) =>
    reasons[by] ? index : found.findIndex((first) => first.by === by);
  const fits = new Map(found.map((fit, index) => [keyOf(fit), { by: fit.by, rank: rankOf(fit, index) }]));
  return all
    .flatMap((signature) => {
      const fit = fits.get(keyOf(signature));
      return fit ? [{ ...signature, ...fit }] : [];
    })
    .sort((a, b) => a.rank - b.rank);
}

/** Null without a text. */
function useFound(text: string | undefined) {
  return useRemote(text ?? "", async (signal) => {
    if (!text) return null;
    // Each key that is pressed asks anew, and only the last needs an answer.
    await new Promise((resolve) => setTimeout(resolve, typingMilliseconds));
    return (await call("post", "signatures/find", { body: text, signal })).signatures;
  });
}

export function CatalogPage() {
  const catalog = useApi("signatures", filters());
  const found = useFound(parameter("q")?.trim());
  const rows = catalog.data && found.data !== undefined ? listed(catalog.data, found.data) : undefined;
  const order = found.data ? "the best fit first" : `by hits ${inPeriod()}`;
  const tools = (
    <>
      <FindBox label="Find a signature" placeholder="Name, MPI or a log's line" />
      <VerdictTabs />
      <CsvButton name="signatures" rows={rows && (() => rows.map(csvRow))} />
    </>
  );
  return (
    <>
      <PageHead title="Catalog">
        <FilterBar />
      </PageHead>
      <Card
        title="Signatures"
        about={
          rows &&
          `${plural(rows.length, "signature")}, ${order}. Hits are the jobs that it explains; “Also seen” are those that only list it`
        }
        tools={tools}
      >
        <Loaded remote={{ ...(catalog.error ? catalog : found), data: rows }}>
          {(loaded) => <Table columns={columns} rows={loaded} first={25} empty="No signature fits." />}
        </Loaded>
      </Card>
    </>
  );
}
