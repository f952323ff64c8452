import type { Schemas } from "../lib/api";
import { count, dateAndTime, duration } from "../lib/format";
import { useApi } from "../lib/remote";
import { link, parameter } from "../lib/route";
import { Badge, RecoveredBadge, VerdictBadge } from "../parts/badges";
import { Diagnosis } from "../parts/diagnosis";
import { jobName } from "../parts/failure-list";
import { Loaded, Notice, PageHead } from "../parts/layout";
import { SoughtLine } from "../parts/log";
import { nodeFacts } from "../parts/nodes";
import { SignaturesOf } from "../parts/signature-link";
import { KnownTests } from "../parts/test-name";
import { OutLink, pagesOf, RepoLink } from "../parts/text";
import { DraftLink } from "./diagnose/draft";

const forgeNames = { github: "GitHub", gitlab: "GitLab" };

/** The address names it by its number, or by the test that failed on it. */
function soughtLine({ failures, recovered, log }: Schemas["FailureDetail"]) {
  const all = [...failures, ...recovered];
  const line = Number(parameter("line") ?? all.find(({ test }) => test === parameter("test"))?.cause?.line);
  if (!Number.isInteger(line) || line < 1) return {};
  const isKept = log.some((each) => each.line === line);
  const isQuoted = all.some(({ evidence }) => evidence.some((each) => each.line === line));
  return { line, isKept, isLost: !isKept && !isQuoted };
}

function Details({ failure }: { failure: Schemas["FailureDetail"] }) {
  const { host, sha, source, problem, pull_requests } = failure;
  const url = pagesOf(failure);
  const sought = soughtLine(failure);
  const about = (
    <>
      <VerdictBadge verdict={failure.assessment.verdict} />
      {failure.recovered.length > 0 && failure.failure_count === 0 && <RecoveredBadge />}
      {failure.allow_failure && <Badge tone="plain">allowed to fail</Badge>}
      {failure.from_fork && <Badge tone="plain">from a fork</Badge>}
      {failure.repo} · {dateAndTime(failure.finished_at)}
    </>
  );
  const facts = {
    Workflow: failure.workflow,
    Branch: failure.branch,
    Commit: sha && <RepoLink url={url} kind="commit" id={sha} />,
    [failure.repo_forge === "gitlab" ? "Merge request" : "Pull request"]:
      pull_requests.length > 0 && pull_requests.map((id) => <RepoLink url={url} kind="pull" id={id} />),
    Attempt: failure.attempt,
    "Ran for": failure.seconds ? duration(failure.seconds) : null,
    Host: host && <a href={link(["hosts", host])}>{host}</a>,
    ...nodeFacts(failure),
    Pool: failure.labels.join(", "),
  };
  return (
    <>
      <PageHead title={jobName(failure)} parent="Failures" about={about}>
        <div class="row">
          {problem && failure.problem_count === 1 && (
            <a class="button" href={link(["problems", problem])}>
              All hits of this problem
            </a>
          )}
          {source && (
            <OutLink class="button" href={source}>
              {failure.forge ? `Job on ${forgeNames[failure.forge]}` : "The job's page"}
            </OutLink>
          )}
        </div>
      </PageHead>
      {sought.isLost && (
        <Notice tone="info" icon="info">
          Line {count(sought.line)} is not among the lines that are kept of this log.
        </Notice>
      )}
      <KnownTests.Provider value={failure}>
        <SignaturesOf.Provider value={failure.repo}>
          <SoughtLine.Provider value={sought}>
            <Diagnosis
              isStored
              diagnosis={failure}
              assessment={failure.assessment}
              facts={facts}
              draftButton={({ cause }) => <DraftLink failure={{ ...failure, cause }} />}
            />
          </SoughtLine.Provider>
        </SignaturesOf.Provider>
      </KnownTests.Provider>
    </>
  );
}

export function FailurePage({ repo, id }: { repo: string; id: string }) {
  return (
    <Loaded remote={useApi("failure", { repo, id })}>{(failure) => <Details failure={failure} />}</Loaded>
  );
}
