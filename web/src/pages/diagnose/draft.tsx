/** Drafts a signature, lets the reader edit and try it, and says where its file goes. */
import { useContext, useEffect, useRef } from "preact/hooks";
import { ApiError, call, type Query, type Schemas } from "../../lib/api";
import { Daemon, useDatabaseFlag } from "../../lib/daemon";
import { download } from "../../lib/download";
import { count, sentence } from "../../lib/format";
import { KeptScope, useKept } from "../../lib/kept";
import { useApi } from "../../lib/remote";
import { link, parameter } from "../../lib/route";
import { Snippet } from "../../parts/controls";
import { Icon } from "../../parts/icon";
import { Card, Loaded, Notice, PageHead } from "../../parts/layout";
import { Prose } from "../../parts/text";
import { useKeptAnswer } from "./kept-answer";
import { NoTrial, Trial } from "./trial";
import { bodyOf, type Upload } from "./uploads";

type Stored = { repo: string; id: string };
type DraftQuery = NonNullable<Query<"post", "signatures/draft">>;

/** The daemon's draft, or a form to fill in and the reason for that. */
type Start = { yaml: string; line?: Schemas["Line"] | null; refusal?: string };

function blankSignature(example = "A whole line from the log"): string {
  return `- id: my-failure
  title: What went wrong, in a few words
  verdict: code  # flake, environment, code or unknown
  patterns:
    - 'words that only this failure prints'
  examples:
    - '${example.replaceAll("'", "''")}'
`;
}

function idsIn(yaml: string): string[] {
  return [...yaml.matchAll(/^[\s\-[{]*["']?id["']?:\s*["']?([\w.-]+)/gm)].flatMap((match) => match[1] ?? []);
}

function Origin({ start: { line, refusal }, marked }: { start: Start; marked?: number }) {
  if (refusal) {
    return (
      <Notice tone="info" icon="info" title="No draft could be made.">
        <Prose text={sentence(refusal)} /> You can write the signature yourself, and try it here.
      </Notice>
    );
  }
  if (!line?.line) return null;
  return (
    <div>
      <p class="small muted">
        It is for line {count(line.line)}
        {marked && marked !== line.line
          ? `, the program's own message. The marked line ${count(marked)} only tells how it ended, and would match other failures too.`
          : "."}
      </p>
      <code class="line">{line.text}</code>
    </div>
  );
}

function Replaced({ yaml, repo }: { yaml: string; repo?: string }) {
  const ids = idsIn(yaml);
  const known = useApi("signatures", { repo }).data?.signatures ?? [];
  return (
    <>
      {known
        .filter(({ id }) => ids.includes(id))
        .map(({ id, title }) => (
          <Notice tone="warn" icon="alert" title="This id is taken.">
            Your signature would replace <a href={link(["catalog", id], { of: repo })}>{title}</a>, with its
            patterns and fixes. To keep both, choose another id than <code>{id}</code>.
          </Notice>
        ))}
    </>
  );
}

function Destination({ name, repo }: { name: string; repo?: string }) {
  const folder = useContext(Daemon).installation?.signature_folders.at(-1);
  return (
    <Card title="Where the file goes">
      <ul class="list">
        <li>
          <b>For {repo ?? "one repository"}:</b> commit it to the default branch as{" "}
          <Prose text={`\`.github/redherring/signatures/${name}\``} />. The daemon fetches it with the
          repository's next job.
        </li>
        <li>
          <b>For every repository:</b>{" "}
          {folder ? (
            <>
              {/\.ya?ml$/i.test(folder) ? "add its text to" : "save it in"}{" "}
              <code class="phrase">{folder}</code> on the daemon's machine, and restart the daemon.
            </>
          ) : (
            <Prose text="save it in a folder on the daemon's machine, and restart the daemon with `--signatures FOLDER`." />
          )}
        </li>
      </ul>
      <p>
        Then apply it to the failures that are stored. The command uses the same signatures as the daemon.
      </p>
      <Snippet text={`redherring reclassify${useDatabaseFlag()}`} />
    </Card>
  );
}

function Editor({ start, query: { repo, line } }: { start: Start; query: DraftQuery }) {
  const [yaml, setYaml] = useKept("yaml", start.yaml);
  const [tried, setTried] = useKept("tried", start.refusal ? null : start.yaml);
  const [wasShown, setShown] = useKept("shown", false);
  const editor = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (!wasShown) editor.current?.focus();
    setShown(true);
  }, []);
  const name = `${idsIn(yaml)[0] ?? "signature"}.yaml`;
  return (
    <>
      <Card title="Draft signature" about="Its verdict starts as code, which excuses nothing">
        <Origin start={start} marked={line} />
        <textarea
          ref={editor}
          aria-label="Signature"
          rows={Math.min(24, yaml.split("\n").length + 2)}
          spellcheck={false}
          value={yaml}
          onInput={(event) => setYaml(event.currentTarget.value)}
        />
        <Replaced yaml={yaml} repo={repo} />
        <div class="row">
          <button class="button primary" onClick={() => setTried(yaml)}>
            Try on stored failures
          </button>
          <button class="button" onClick={() => download(name, "application/yaml", yaml)}>
            <Icon name="download" />
            Download
          </button>
        </div>
      </Card>
      {tried === yaml ? <Trial yaml={yaml} /> : <NoTrial />}
      <Destination name={name} repo={repo} />
    </>
  );
}

/** Drafts from the log in `upload`, or from the stored failure in `query`. `example` is the failure's line. */
export function Draft({ query, upload, example }: { query: DraftQuery; upload?: Upload; example?: string }) {
  const remote = useKeptAnswer<Start>(query.line ?? null, async (signal) => {
    try {
      return await call("post", "signatures/draft", {
        query,
        body: upload && (await bodyOf(upload)),
        signal,
      });
    } catch (error) {
      if (error instanceof ApiError && error.status !== 422) throw error;
      return { yaml: blankSignature(example), refusal: (error as Error).message };
    }
  });
  return <Loaded remote={remote}>{(start) => <Editor start={start} query={query} />}</Loaded>;
}

/** `cause` tells which of the job's failures is meant. */
export function DraftLink({ failure }: { failure: Stored & Pick<Schemas["Cause"], "cause"> }) {
  const path = ["diagnose", ...failure.repo.split("/"), failure.id];
  return (
    <a class="button primary" href={link(path, { line: failure.cause?.line?.toString() })}>
      Draft a signature
    </a>
  );
}

export function DraftPage(failure: Stored) {
  const line = Number(parameter("line")) || undefined;
  return (
    <>
      <PageHead
        title="Draft a signature"
        parent="Diagnose"
        about={`From job ${failure.id} of ${failure.repo}`}
      />
      <KeptScope name={`line ${line ?? ""}`}>
        <Draft key={line} query={{ ...failure, line }} />
      </KeptScope>
    </>
  );
}
