/** What one log says: shared by a stored job and a pasted log. */
import type { ComponentChildren } from "preact";
import type { Schemas, Verdict } from "../lib/api";
import { type Hit, hitsOfJob } from "../lib/failures";
import { duration, plural } from "../lib/format";
import { linkHere } from "../lib/route";
import { verdictLooks } from "./badges";
import { Fixes, References } from "./fixes";
import { Explanation, HitCard, hitFacts, subjectOf } from "./hit";
import { Card, Nothing, Notice } from "./layout";
import { Evidence, Log } from "./log";
import { SignatureLink } from "./signature-link";
import { useFirstRows } from "./table";
import { Facts, Prose } from "./text";

type Diagnosed = Omit<Schemas["Diagnosed"]["jobs"][number], "file">;

interface Props {
  diagnosis: Diagnosed;
  assessment?: Schemas["Assessment"];
  /** It has an address, which can name a line. */
  isStored?: boolean;
  /** They come first, and replace those of the same name that the log gives. */
  facts?: Record<string, ComponentChildren>;
  /** Stands beside each failure that needs a signature. */
  draftButton: (hit: Hit) => ComponentChildren;
}

/** Where the advice opens with the same sentence, that is shown once. */
const meanings: Record<Verdict, string> = {
  flake: "The machine or a service is at fault.",
  environment: "The job's set-up is at fault.",
  code: "This is a real failure.",
  unknown: "The log does not show whose fault this is.",
  passed: "The job did not fail.",
};

function batchFacts({ batch }: Diagnosed) {
  if (!batch) return {};
  const ofLimit = (used: number | null, limit: number | null, write: (value: number) => string) =>
    used === null ? null : write(used) + (limit ? ` of ${write(limit)}` : "");
  return {
    "Batch job": [batch.scheduler, batch.id, batch.state].filter(Boolean).join(", "),
    "Ran for": ofLimit(batch.seconds, batch.limit_seconds, duration),
    Memory: ofLimit(
      batch.memory_bytes,
      batch.limit_memory_bytes,
      (bytes) => `${(bytes / 2 ** 30).toFixed(1)} GB`,
    ),
  };
}

function runnerFacts({ runner }: Diagnosed) {
  return {
    Runner: [runner.name ?? runner.hostname, runner.kind].filter(Boolean).join(", "),
    "Blamed node": runner.nodes_at_fault.join(", "),
    Nodes: runner.nodes.join(", "),
    Image: [runner.image, runner.image_version].filter(Boolean).join(" "),
    Region: runner.region,
  };
}

function needsSignature(hit: Hit): boolean {
  return hit.verdict === "unknown";
}

function Summary({ diagnosis, assessment, problems }: Props & { problems: number }) {
  const verdict = assessment?.verdict ?? diagnosis.verdict;
  const [tone, icon] = verdictLooks[verdict];
  const recovered = diagnosis.recovered.length;
  if (verdict === "passed" && recovered > 0) {
    return (
      <Notice tone={tone} icon={icon} title="This job passed.">
        It recovered from {plural(recovered, "failure")}: what is shown here passed when it was tried again.
      </Notice>
    );
  }
  const isOverturned = verdict !== diagnosis.verdict;
  const advice = diagnosis.advice.replace(meanings[verdict], "").trim();
  return (
    <Notice
      tone={tone}
      icon={icon}
      title={isOverturned ? `History makes this ${verdict}.` : meanings[verdict]}
    >
      <Prose text={isOverturned ? `The log alone says ${diagnosis.verdict}.` : advice} />
      {problems > 1 ? (
        <p>
          This job has {plural(diagnosis.failures.length, "failure")} and {plural(problems, "problem")}, the
          gravest first.
        </p>
      ) : (
        assessment?.reasons.map((reason) => (
          <p>
            <Prose text={reason} />
          </p>
        ))
      )}
      {recovered > 0 && <p>It also recovered from {plural(recovered, "failure")}, shown last.</p>}
    </Notice>
  );
}

function OneProblem({ diagnosis: { log }, draftButton, hit }: Props & { hit: Hit }) {
  return (
    <>
      <Card
        title={hit.cause?.title ?? "The likeliest line"}
        about={subjectOf(hit)}
        tools={needsSignature(hit) && draftButton(hit)}
      >
        <Explanation of={hit} />
        {log.length > 0 ? <Log lines={log} /> : <Evidence failure={hit} />}
        {log.length === 0 && <Nothing>No more of this log is kept.</Nothing>}
      </Card>
      <Fixes fixes={hit.fixes} />
    </>
  );
}

function SeveralProblems({ diagnosis: { log }, draftButton, hits }: Props & { hits: Hit[] }) {
  const [shown, more] = useFirstRows(hits, 10);
  return (
    <>
      {shown.map((hit) => (
        <HitCard hit={hit}>{needsSignature(hit) && draftButton(hit)}</HitCard>
      ))}
      {more}
      <Card title="Log">
        {log.length > 0 ? <Log lines={log} /> : <Nothing>No more of this log is kept.</Nothing>}
      </Card>
    </>
  );
}

function AlsoInLog({ diagnosis, isStored }: Props) {
  // They are listed beside the gravest failure alone, and so can repeat what the page shows of any failure.
  const shown = [...diagnosis.failures, ...diagnosis.recovered];
  const also = diagnosis.also.filter(
    ({ signature, line }) => !shown.some((each) => each.signature === signature || each.cause?.line === line),
  );
  if (also.length === 0) return null;
  return (
    <Card title="Also in the log">
      <ul class="list">
        {also.map(({ signature, title, role, line, count }) => (
          <li>
            <SignatureLink id={signature}>{title}</SignatureLink>
            <p class="small muted">
              {role === "cause" ? "other cause" : role} ·{" "}
              {isStored && line ? (
                <a href={linkHere({ line: String(line), test: "" })}>line {line}</a>
              ) : (
                `line ${line}`
              )}{" "}
              · {plural(count, "time")}
            </p>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Diagnosis(props: Props) {
  const { diagnosis } = props;
  const hits = hitsOfJob(diagnosis);
  const only = hits.length === 1 && diagnosis.recovered.length === 0 ? hits[0] : undefined;
  return (
    <>
      <Summary {...props} problems={hits.filter((hit) => !hit.hasRecovered).length} />
      {diagnosis.notices.map((notice) => (
        <Notice tone="warn" icon="alert">
          {notice}
        </Notice>
      ))}
      <div class="split">
        <div class="stack">
          {only && <OneProblem {...props} hit={only} />}
          {!only && hits.length > 0 && <SeveralProblems {...props} hits={hits} />}
        </div>
        <div class="stack">
          <Card title="Job">
            <Facts
              facts={{
                ...props.facts,
                ...(only && hitFacts(only)),
                ...runnerFacts(diagnosis),
                ...batchFacts(diagnosis),
                ...props.facts,
              }}
            />
          </Card>
          <AlsoInLog {...props} />
          <References references={[...new Set(hits.flatMap((hit) => hit.references))]} />
        </div>
      </div>
    </>
  );
}
