import { filters, inPeriod } from "../lib/filters";
import { count, plural } from "../lib/format";
import { KeptScope } from "../lib/kept";
import { useApi, useLast } from "../lib/remote";
import { linkHere, parameter } from "../lib/route";
import { FailureList } from "../parts/failure-list";
import { FilterBar } from "../parts/filter-bar";
import { Fixes, References } from "../parts/fixes";
import { Card, ErrorNotice, Fold, Loaded, Notice, PageHead } from "../parts/layout";
import { Facts, Prose, When } from "../parts/text";
import { type Signature, SignatureBadges } from "./catalog";

const patternsInPlainSight = 3;

function Patterns({ patterns }: { patterns: string[] }) {
  return (
    <>
      {patterns.map((pattern) => (
        <pre class="block">{pattern}</pre>
      ))}
    </>
  );
}

function Conditions({ conditions }: Signature) {
  if (conditions.length === 0) return null;
  return (
    <Card title="Conditions" about="Blank lines, and other ranks' copies of a line, are not counted">
      <ul class="list">
        {conditions.map(({ text, patterns }, index) => (
          <li class="list">
            <p class="prose">
              <Prose text={text} />
            </p>
            {patterns.length > patternsInPlainSight ? (
              <KeptScope name={String(index)}>
                <Fold summary={plural(patterns.length, "pattern")}>
                  <div class="list">
                    <Patterns patterns={patterns} />
                  </div>
                </Fold>
              </KeptScope>
            ) : (
              <Patterns patterns={patterns} />
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Details({ signature }: { signature: Signature }) {
  const { id, repo, explanation, examples, patterns, hits, mentions, last_seen } = signature;
  const facts = {
    Id: <code>{id}</code>,
    Fault: signature.fault !== id && <code>{signature.fault}</code>,
    Repository: repo,
    File: signature.file,
    Hits: `${count(hits)} as the cause, ${inPeriod()}`,
    "Also seen": mentions > 0 && `in ${plural(mentions, "job")}, where it is not named as the cause`,
    "Last hit": last_seen && <When time={last_seen} />,
  };
  const query = { ...filters(), ...(repo && { repo }), recovered: true };
  return (
    <>
      <div class="split">
        <div class="stack">
          <Card title="What it means">
            {explanation && (
              <p class="prose">
                <Prose text={explanation} />
              </p>
            )}
            {examples[0] && <pre class="block">{examples[0].trimEnd()}</pre>}
          </Card>
          <Fixes fixes={signature.fixes} isOpen />
          {patterns.length > 0 && (
            <Card title="Patterns" about="RE2; any one may match">
              <Patterns patterns={patterns} />
            </Card>
          )}
          <Conditions {...signature} />
        </div>
        <div class="stack">
          <Card title="Signature">
            <Facts facts={facts} />
          </Card>
          <References references={signature.references} />
        </div>
      </div>
      {hits > 0 && <FailureList isOneCause title="Hits" query={{ ...query, signature: id }} />}
      {mentions > 0 && <FailureList title="Also seen in" query={{ ...query, mentions: id }} />}
    </>
  );
}

function OtherVersions({ versions }: { versions: Signature[] }) {
  if (versions.length === 0) return null;
  return (
    <Notice tone="info" icon="info">
      <p>
        Another signature has this id:{" "}
        {versions.map(({ repo }, index) => (
          <>
            {index > 0 && ", "}
            <a href={linkHere({ of: repo ?? "" })}>{repo ? `that of ${repo}` : "the shared one"}</a>
          </>
        ))}
        . A repository's own replaces the shared one there.
      </p>
    </Notice>
  );
}

/** The address's `of` names the repository whose own signature is meant, if it has one with this id. */
export function SignaturePage({ id }: { id: string }) {
  const remote = useApi("signatures", filters());
  const { signatures = [], own_signatures = [] } = remote.data ?? {};
  const versions = [...signatures, ...own_signatures].filter((one) => one.id === id);
  const signature = versions.find(({ repo }) => repo === parameter("of")) ?? versions[0];
  const named = useLast(signature);
  return (
    <>
      <PageHead
        title={named?.title ?? id}
        parent="Catalog"
        about={named && <SignatureBadges signature={named} />}
      >
        <FilterBar />
      </PageHead>
      <Loaded remote={remote}>
        {() =>
          signature ? (
            <>
              <OtherVersions versions={versions.filter((one) => one !== signature)} />
              <Details signature={signature} />
            </>
          ) : (
            <ErrorNotice error={`the catalog has no signature ${id}; it may have been renamed or removed`} />
          )
        }
      </Loaded>
    </>
  );
}
