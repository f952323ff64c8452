/** One problem in one job. Many tests that failed for one reason are one entry, with a count. */
import type { ComponentChildren } from "preact";
import type { Schemas } from "../lib/api";
import type { Hit } from "../lib/failures";
import { count, duration, plural } from "../lib/format";
import { link } from "../lib/route";
import { Badge, RecoveredBadge, VerdictBadge, verdictLooks } from "./badges";
import { FixList } from "./fixes";
import { Card, Fold } from "./layout";
import { Evidence } from "./log";
import { SignatureLink } from "./signature-link";
import { type TestId, TestNames } from "./test-name";
import { Facts, Prose } from "./text";

const testsInPlainSight = 5;

const rules: Record<string, string> = {
  excused: "A fault of the machine or the set-up accounts for all that went wrong here.",
  "error-in-code": "No fault accounts for this error, which blames the code.",
  "unknown-blame": "The error is known, and may be the code's or the machine's.",
  "earlier-failure": "A fault struck, but something had failed before it.",
  "silent-tests": "Most tests failed, and none printed why.",
  "evidence-missing": "A fault struck, but a part of the log could not be read.",
  "no-signature": "No signature knows this failure.",
  "reported-by-forge": "The log does not show this failure; the CI system does.",
  "no-failure-shown": "The log shows no failure, and does not say how the job ended.",
};

export function Verdicts(props: { of: Pick<Hit, "verdict" | "assessment"> & { hasRecovered?: boolean } }) {
  const { verdict, assessment, hasRecovered } = props.of;
  return (
    <>
      <VerdictBadge verdict={verdict} />
      {assessment && assessment.verdict !== verdict && (
        <Badge tone={verdictLooks[assessment.verdict][0]}>{assessment.verdict} by its history</Badge>
      )}
      {assessment?.flaky_test && (
        <Badge tone="warn" icon="flask">
          known flaky test
        </Badge>
      )}
      {hasRecovered && <RecoveredBadge />}
    </>
  );
}

/** What failed: "halo_exchange", "3,000 tests", or null for a single command. */
export function subjectOf(hit: Hit): string | null {
  return hit.count > 1 ? plural(hit.count, hit.test === null ? "failure" : "test") : hit.test;
}

export function Tests({ tests }: { tests: TestId[] }) {
  const names = <TestNames tests={tests} />;
  if (tests.length <= testsInPlainSight) return names;
  return <Fold summary={`${tests[0]?.name ?? ""} and ${count(tests.length - 1)} more`}>{names}</Fold>;
}

export function hitFacts({ tests, step, interruption, signature, rule }: Hit) {
  return {
    [tests.length > 1 ? "Tests" : "Test"]: tests.length > 0 && <Tests tests={tests} />,
    Step: step?.name ?? step?.header,
    "Exit code": step?.exit_code,
    "Last test": interruption?.last_test,
    "Silent for": interruption?.silent_seconds ? duration(interruption.silent_seconds) : null,
    Signature: signature && <SignatureLink id={signature} />,
    Rule: rule && (rules[rule] ?? rule),
  };
}

export function Explanation({ of: { explanation } }: { of: Schemas["Cause"] }) {
  return explanation ? (
    <p class="prose">
      <Prose text={explanation} />
    </p>
  ) : null;
}

/** For a job that has several, or has recovered from one. */
export function HitCard({ hit, children }: { hit: Hit; children?: ComponentChildren }) {
  const tools = (
    <>
      <Verdicts of={hit} />
      {children}
      {hit.problem && (
        <a class="button" href={link(["problems", hit.problem])}>
          All hits
        </a>
      )}
    </>
  );
  // Failures without a signature all have one title.
  const place = !hit.cause?.signature && hit.cause?.line && `Line ${count(hit.cause.line)}`;
  const title = [subjectOf(hit) ?? place, hit.cause?.title ?? "No telling line"].filter(Boolean).join(": ");
  return (
    <Card title={title} tools={tools}>
      <Explanation of={hit} />
      {hit.assessment?.reasons.map((reason) => (
        <p class="prose">
          <Prose text={reason} />
        </p>
      ))}
      <Evidence failure={hit} />
      <Facts facts={hitFacts(hit)} />
      {hit.fixes.length > 0 && (
        <Fold summary="Fix">
          <FixList fixes={hit.fixes} />
        </Fold>
      )}
    </Card>
  );
}
