/** What one log says: shared by a stored failure and a pasted log. */
import type { ComponentChildren } from "preact";
import type { Schemas, Verdict } from "../lib/api";
import { duration, plural } from "../lib/format";
import { link } from "../lib/route";
import { verdictLooks } from "./badges";
import { Fixes, References } from "./fixes";
import { Card, Nothing, Notice } from "./layout";
import { Evidence, Log } from "./log";
import { Facts, Prose } from "./text";

type Diagnosed = Schemas["Diagnosed"]["jobs"][number];

const meanings: Record<Verdict, string> = {
  flake: "The machine or the moment is at fault.",
  environment: "The set-up is at fault.",
  code: "The code is at fault.",
  unknown: "The log does not show whose fault this is.",
  passed: "The job did not fail.",
};

export function SignatureLink({ id }: { id: string }) {
  return (
    <a href={link(["catalog", id])}>
      <code>{id}</code>
    </a>
  );
}

function runnerFacts({ runner, step, interruption, cause }: Diagnosed) {
  return {
    Signature: cause?.signature && <SignatureLink id={cause.signature} />,
    Step: step?.name ?? step?.header,
    "Exit code": step?.exit_code,
    "Last test": interruption?.last_test,
    "Silent for": interruption?.silent_seconds ? duration(interruption.silent_seconds) : null,
    Runner: [runner.name ?? runner.hostname, runner.kind].filter(Boolean).join(", "),
    Nodes: runner.nodes.join(", "),
    Image: [runner.image, runner.image_version].filter(Boolean).join(" "),
    Region: runner.region,
  };
}

export function Diagnosis(props: {
  diagnosis: Diagnosed;
  assessment?: { verdict: Verdict; reasons: string[] };
  facts?: Record<string, ComponentChildren>;
  children?: ComponentChildren;
}) {
  const { diagnosis, assessment = { verdict: diagnosis.verdict, reasons: [] } } = props;
  const { cause, explanation, log, also } = diagnosis;
  const [tone, icon] = verdictLooks[assessment.verdict];
  const isOverturned = assessment.verdict !== diagnosis.verdict;
  return (
    <>
      <Notice
        tone={tone}
        icon={icon}
        title={isOverturned ? `History makes this ${assessment.verdict}.` : meanings[diagnosis.verdict]}
      >
        <Prose text={isOverturned ? `The log alone says ${diagnosis.verdict}.` : diagnosis.advice} />
        {assessment.reasons.map((reason) => (
          <p>
            <Prose text={reason} />
          </p>
        ))}
      </Notice>
      <div class="split">
        <div class="stack">
          {diagnosis.verdict !== "passed" && (
            <Card title={cause?.title ?? "The likeliest line"} tools={props.children}>
              {explanation && (
                <p class="prose">
                  <Prose text={explanation} />
                </p>
              )}
              {log.length > 0 ? <Log lines={log} /> : <Evidence diagnosis={diagnosis} />}
              {log.length === 0 && <Nothing>No more of this log is kept.</Nothing>}
            </Card>
          )}
          <Fixes fixes={diagnosis.fixes} />
        </div>
        <div class="stack">
          <Card title="Job">
            <Facts facts={{ ...props.facts, ...runnerFacts(diagnosis) }} />
          </Card>
          {also.length > 0 && (
            <Card title="Also in the log">
              <ul class="list">
                {also.map(({ signature, title, role, line, count }) => (
                  <li>
                    <a href={link(["catalog", signature])}>{title}</a>
                    <p class="small muted">
                      {role === "cause" ? "other cause" : role} · line {line} · {plural(count, "time")}
                    </p>
                  </li>
                ))}
              </ul>
            </Card>
          )}
          <References references={diagnosis.references} />
        </div>
      </div>
    </>
  );
}
