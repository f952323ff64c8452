import type { Schemas } from "../../lib/api";
import { lineLink } from "../../lib/failures";
import { inPeriod, jobFilters } from "../../lib/filters";
import { count, date, dateAndTime, percent, plural, ratio, timeLost, untimedNote } from "../../lib/format";
import { useApi } from "../../lib/remote";
import { link } from "../../lib/route";
import { StateBadge, TestBadge, testLooks, VerdictBadge } from "../../parts/badges";
import { Snippet } from "../../parts/controls";
import { jobName } from "../../parts/failure-list";
import { FilterBar } from "../../parts/filter-bar";
import { Card, Loaded, Nothing, Notice, PageHead, Stat } from "../../parts/layout";
import { Evidence } from "../../parts/log";
import { Prose, RepoLink, pagesOf } from "../../parts/text";
import { CommitRange, ExpiredNotice } from "./facts";
import { results, Strips } from "./strips";

type Props = { test: Schemas["TestDetail"] };

function meaningOf({ state, breakage, passes_needed }: Props["test"]): string {
  if (state === "broken") return `It has failed steadily${breakage ? ` since ${date(breakage.since)}` : ""}.`;
  if (state === "stable") return "Nothing shows it to be flaky or broken.";
  const end = passes_needed ? ` It counts as stable after ${count(passes_needed)} more runs that pass.` : "";
  return `It both passes and fails on the same code, and no fault of a machine explains that.${end}`;
}

function Standing({ test }: Props) {
  const [tone, icon] = testLooks[test.state];
  return (
    <Notice tone={tone} icon={icon} title={`This test is ${test.state}.`}>
      {meaningOf(test)} {test.breakage && <CommitRange breakage={test.breakage} url={pagesOf(test)} />}
      {test.places.map(({ text }) => (
        <p>
          <Prose text={text} /> <span class="small">That counts all periods.</span>
        </p>
      ))}
    </Notice>
  );
}

function Figures({ test }: Props) {
  const { failures, runs } = test;
  return (
    <Card title="Failures" about={`Over the jobs that ran it ${inPeriod()}`}>
      <dl class="stats across">
        <Stat name="Failure rate" value={runs > 0 ? percent(ratio(failures, runs)) : "no runs"}>
          {count(failures)} of {plural(runs, "run")}
        </Stat>
        <Stat name="Recovered" value={count(test.recovered)}>
          of those failures passed on another try
        </Stat>
        <Stat name="Runner time lost" value={timeLost(test)}>
          {untimedNote(test) || "its share of the jobs that it failed"}
        </Stat>
        <Stat name="Excused" value={count(test.excused)}>
          more, where the job or the machine failed
        </Stat>
        <Stat name="A branch's own" value={count(test.own)}>
          more, which that branch's change caused
        </Stat>
      </dl>
    </Card>
  );
}

function Output({ test: { latest, repo } }: Props) {
  if (!latest) {
    return (
      <Card title="Latest failure">
        <Nothing>No failure of this test is stored.</Nothing>
      </Card>
    );
  }
  const about = [
    results[latest.result].words,
    jobName(latest),
    dateAndTime(latest.finished_at),
    "whatever the filters",
  ].join(" · ");
  const open = (
    <a class="button" href={lineLink({ repo, id: latest.id }, latest.failure.cause?.line)}>
      Open the log
    </a>
  );
  return (
    <Card title="Latest failure" about={about} tools={open}>
      <Evidence failure={latest.failure} />
    </Card>
  );
}

function Problems({ test: { problems, total_problems, repo_url } }: Props) {
  if (problems.length === 0) return null;
  const cut = problems.length < total_problems && `${problems.length} of ${count(total_problems)}. `;
  return (
    <Card title="Problems" about={`${cut || ""}From up to 100 of its latest failures, whatever the filters`}>
      <ul class="list">
        {problems.map(({ id, title, text, verdict, state, issue }) => (
          <li>
            <a class="title clamp" href={link(["problems", id])}>
              {title ?? "A failure that left no telling line"}
            </a>
            <code class="line clamp">{text}</code>
            <div class="row small">
              <VerdictBadge verdict={verdict} />
              {state !== "active" && <StateBadge state={state} />}
              {issue && <RepoLink url={repo_url} kind="issues" id={issue} />}
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Details({ test }: Props) {
  return (
    <>
      <Standing test={test} />
      {test.omits_expired && <ExpiredNotice />}
      <Figures test={test} />
      <Strips test={test} />
      <div class="split">
        <div class="stack">
          <Output test={test} />
          {test.command && (
            <Card title="Repeat it">
              <Snippet text={test.command} />
            </Card>
          )}
        </div>
        <div class="stack">
          <Problems test={test} />
        </div>
      </div>
    </>
  );
}

export function TestPage({ repo, name, parent }: { repo: string; name: string; parent?: string }) {
  const remote = useApi("test", { repo, name, parent, ...jobFilters(), whole: true });
  const test = remote.data;
  const about = (
    <>
      {test && <TestBadge state={test.state} />}
      <span>{repo}</span>
      {parent && <span>in {parent}</span>}
      {test?.issue && <RepoLink url={test.repo_url} kind="issues" id={test.issue} />}
    </>
  );
  return (
    <>
      <PageHead title={name} parent="Tests" about={about}>
        <FilterBar repo={repo} />
      </PageHead>
      <Loaded remote={remote}>{(loaded) => <Details test={loaded} />}</Loaded>
    </>
  );
}
