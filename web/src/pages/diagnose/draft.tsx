/** Drafts a signature, lets the reader edit it, and tries it on the stored failures. */
import { useEffect, useRef, useState } from "preact/hooks";
import { call, type Schemas } from "../../lib/api";
import { download } from "../../lib/download";
import { count, plural } from "../../lib/format";
import { useRemote, useScan } from "../../lib/remote";
import { link, parameter } from "../../lib/route";
import { VerdictBadge } from "../../parts/badges";
import { CsvButton } from "../../parts/controls";
import { jobColumns, jobCsv } from "../../parts/failure-list";
import { Icon } from "../../parts/icon";
import { Card, Loaded, Notice, PageHead } from "../../parts/layout";
import { ScanProgress } from "../../parts/scan-progress";
import { Table } from "../../parts/table";

type Stored = { repo: string; id: string };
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

function Trial({ yaml }: { yaml: string }) {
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
      title="Stored failures that it matches"
      about={remote.data && `${count(matches.length)} in ${repo ?? "all repositories"}`}
      tools={<CsvButton name="matches" rows={remote.data && !remote.busy ? csvRows : undefined} />}
    >
      <Loaded remote={remote}>
        {(pages) => (
          <>
            {pages[0]?.faults.map((fault) => (
              <Notice tone="warn" icon="alert">
                {fault}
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

function Editor({ draft }: { draft: string }) {
  const [yaml, setYaml] = useState(draft);
  const [tried, setTried] = useState(draft);
  const editor = useRef<HTMLTextAreaElement>(null);
  useEffect(() => editor.current?.focus(), []);
  return (
    <>
      <Card title="Draft signature" about="Its verdict starts as code, which excuses nothing">
        <textarea
          ref={editor}
          aria-label="Signature"
          rows={Math.min(24, yaml.split("\n").length + 2)}
          spellcheck={false}
          value={yaml}
          onInput={(event) => setYaml(event.currentTarget.value)}
        />
        <div class="row">
          <button class="button primary" onClick={() => setTried(yaml)}>
            Try on stored failures
          </button>
          <button class="button" onClick={() => download("signature.yaml", "application/yaml", yaml)}>
            <Icon name="download" />
            Download
          </button>
          <span class="small muted">
            Once the daemon has the file, <code>redherring reclassify</code> applies it to kept logs.
          </span>
        </div>
      </Card>
      <Trial yaml={tried} />
    </>
  );
}

/** Drafts from the log in `body`, or from the stored failure in `query`. */
export function Draft(request: { body?: BodyInit; query?: Stored }) {
  const remote = useRemote(request.query, (signal) =>
    call("post", "signatures/draft", { ...request, signal }),
  );
  return <Loaded remote={remote}>{({ yaml }) => <Editor draft={yaml} />}</Loaded>;
}

export function DraftLink({ failure: { repo, id } }: { failure: Stored }) {
  return (
    <a class="button primary" href={link(["diagnose", ...repo.split("/"), id])}>
      Draft a signature
    </a>
  );
}

export function DraftPage(failure: Stored) {
  return (
    <>
      <PageHead
        title="Draft a signature"
        parent="Diagnose"
        about={`From job ${failure.id} of ${failure.repo}`}
      />
      <Draft query={failure} />
    </>
  );
}
