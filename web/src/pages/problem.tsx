import type { Schemas } from "../lib/api";
import { lineLink } from "../lib/failures";
import { inPeriod, jobFilters } from "../lib/filters";
import { beforeFix, fixOutcome, fixRecordScope, sinceFix } from "../lib/fix-record";
import { count, date, ofJobs, plural, share, timeLost, untimedNote } from "../lib/format";
import { useApi, useLast } from "../lib/remote";
import { Activity } from "../parts/activity";
import { ProblemBadges, StateBadge } from "../parts/badges";
import { type Bucket, Chart, type Marker } from "../parts/chart";
import { Explanation, Tests } from "../parts/hit";
import { FailureList, FirstHitLink } from "../parts/failure-list";
import { FilterBar } from "../parts/filter-bar";
import { Fixes, References } from "../parts/fixes";
import { Card, Loaded, Notice, PageHead, Stat } from "../parts/layout";
import { Evidence } from "../parts/log";
import { problemTitle } from "../parts/problem-list";
import { SignatureLink, SignaturesOf } from "../parts/signature-link";
import { KnownTests } from "../parts/test-name";
import { Facts, Prose, RepoLink, When } from "../parts/text";
import { WhereCard } from "../parts/where";
import { DraftLink } from "./diagnose/draft";

type Props = { problem: Schemas["ProblemDetail"] };

function History({ problem }: Props) {
  const { id, repo, fix, began_with_image: image } = problem;
  const remote = useApi("trends", { ...jobFilters(), repo, problem: id, bucket: "fit" });
  const events: Marker[] = [];
  if (image) events.push({ time: image.first_seen, text: `Image ${image.version}`, tone: "plain" });
  if (fix?.fixed_at) events.push({ time: fix.fixed_at, text: `Fixed ${date(fix.fixed_at)}`, tone: "good" });
  const series = [{ name: "Failed", colour: "var(--series-1)", hits: (bucket: Bucket) => bucket.failed }];
  if (problem.recovered > 0)
    series.push({ name: "Recovered", colour: "var(--series-2)", hits: (bucket) => bucket.recovered });
  const recovered =
    problem.recovered > 0 ? `, of which ${count(problem.recovered)} passed on another try in the job` : "";
  return (
    <Card title="Hits over time" about={`${plural(problem.hits, "hit")} ${inPeriod()}${recovered}`}>
      <div class="trend">
        <Loaded remote={remote}>
          {(trends) => (
            <Chart label="Hits over time" trends={trends} series={series} unit="hits" events={events} />
          )}
        </Loaded>
        <dl class="stats">
          <Stat name="Share of jobs" value={share(problem.hits, problem.jobs)}>
            {ofJobs(problem.hits, problem.jobs)}
          </Stat>
          <Stat name="Runner time lost" value={timeLost(problem)}>
            {untimedNote(problem)}
          </Stat>
          <Stat name="Re-runs" value={count(problem.reruns)} />
        </dl>
      </div>
    </Card>
  );
}

function Tracking({ problem }: Props) {
  const { repo_url: url, issue, fix, signature, known_tests: tests } = problem;
  const facts = {
    [tests.length > 1 ? "Latest tests" : "Test"]: tests.length > 0 && (
      <KnownTests.Provider value={problem}>
        <Tests tests={tests} />
      </KnownTests.Provider>
    ),
    State: <StateBadge state={problem.state} />,
    Issue: issue ? <RepoLink url={url} kind="issues" id={issue} /> : <span class="muted">none</span>,
    "Pull request": fix?.pull_request && <RepoLink url={url} kind="pull" id={fix.pull_request} />,
    Commit: fix?.sha && <RepoLink url={url} kind="commit" id={fix.sha} />,
    Fixed: fix?.fixed_at && <When time={fix.fixed_at} />,
    Before: beforeFix(problem),
    "Since the fix": sinceFix(problem),
    "Did it work?": fixOutcome(problem),
    "First in period": problem.first_seen && (
      <FirstHitLink query={{ ...jobFilters(), problem: problem.id, recovered: true }}>
        <When time={problem.first_seen} />
      </FirstHitLink>
    ),
    "Last hit": <When time={problem.latest?.finished_at ?? null} />,
    Signature: signature && <SignatureLink id={signature} />,
  };
  return (
    <Card title="Tracking">
      <Facts facts={facts} />
      {fix?.before && <p class="small muted">{fixRecordScope}</p>}
    </Card>
  );
}

function Cause({ latest, isInPeriod }: { latest: Schemas["Failure"]; isInPeriod: boolean }) {
  const tools = (
    <>
      {!latest.cause?.signature && <DraftLink failure={latest} />}
      <a class="button" href={lineLink(latest, latest.cause?.line)}>
        Open the latest log
      </a>
    </>
  );
  const about = isInPeriod
    ? "From its latest hit that fits the filters"
    : "No hit fits the filters, so this is from its latest of all";
  return (
    <Card title="Cause" about={about} tools={tools}>
      <Explanation of={latest} />
      <Evidence failure={latest} />
    </Card>
  );
}

function Details({ problem }: Props) {
  const { next_step, began_with_image } = problem;
  // The hit that the next step follows, so that both name one fix.
  const latest = problem.latest_in_period ?? problem.latest;
  const isSettled = next_step.action === "none";
  return (
    <>
      <Notice tone={isSettled ? "good" : "info"} icon={isSettled ? "check" : "arrow"} title="Next step:">
        <Prose text={next_step.text} canCopy />
        {began_with_image && <p>{began_with_image.text}</p>}
      </Notice>
      <History problem={problem} />
      <div class="split">
        <div class="stack">
          {latest && <Cause latest={latest} isInPeriod={problem.hits > 0} />}
          <Fixes fixes={latest?.fixes ?? []} />
        </div>
        <div class="stack">
          <Tracking problem={problem} />
          <Activity problem={problem} />
          <References references={latest?.references ?? []} />
        </div>
      </div>

      <WhereCard
        title="Where it strikes"
        about="Bars are shares of its hits. A rate is given where passing jobs are known too."
        where={{ ...problem.where, repos: [] }}
        hits={problem.hits}
      />
      <FailureList
        isOneCause
        title="Occurrences"
        query={{ ...jobFilters(), problem: problem.id, recovered: true }}
      />
    </>
  );
}

export function ProblemPage({ id }: { id: string }) {
  const remote = useApi("problem", { id: Number(id), ...jobFilters(), whole: true });
  const named = useLast(remote.data);
  const about = (
    <>
      {remote.data && <ProblemBadges problem={remote.data} />} {named?.repo}
    </>
  );
  return (
    <>
      {named && (
        <PageHead title={problemTitle(named)} parent="Overview" about={about}>
          <FilterBar repo={named.repo} />
        </PageHead>
      )}
      <Loaded remote={remote}>
        {(problem) => (
          <SignaturesOf.Provider value={problem.repo}>
            <Details problem={problem} />
          </SignaturesOf.Provider>
        )}
      </Loaded>
    </>
  );
}
