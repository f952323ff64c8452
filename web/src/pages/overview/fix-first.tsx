/** The costliest flake or flaky test that nobody has fixed or muted. */
import { call, type Page, type Problem, type Test } from "../../lib/api";
import { filters, inPeriod } from "../../lib/filters";
import { count, plural, timeLost } from "../../lib/format";
import { useRemote } from "../../lib/remote";
import { link, testLink } from "../../lib/route";
import type { IconName } from "../../parts/icon";
import { Loaded } from "../../parts/layout";
import { problemTitle } from "../../parts/problem-list";
import { Prose } from "../../parts/text";
import { Answer } from "./answer";

interface Candidate {
  name: string;
  icon: IconName;
  advice: string;
  cost: string;
  seconds: number;
  failedJobs: number;
  untimed: number;
  action: [text: string, href: string];
}

function lostTime(of: Problem | Test): string {
  return of.seconds_lost ? `, and lost ${timeLost(of)}` : "";
}

function flakeToFix(flakes: Problem[]): Candidate | undefined {
  const problem = flakes.find(
    ({ next_step, muted }) => !muted && !["none", "wait"].includes(next_step.action),
  );
  if (!problem) return undefined;
  return {
    name: problemTitle(problem),
    icon: "flake",
    advice: problem.next_step.text,
    cost: `It hit ${plural(problem.hits, "job")} of ${problem.repo}${lostTime(problem)}`,
    seconds: problem.seconds_lost,
    failedJobs: problem.hits - problem.recovered,
    untimed: problem.untimed,
    action: ["See the problem", link(["problems", problem.id])],
  };
}

function testToFix(tests: Test[]): Candidate | undefined {
  const test = tests.find(({ settled }) => !settled);
  if (!test) return undefined;
  return {
    name: `Flaky test: ${test.name}`,
    icon: "flask",
    advice: test.places[0]?.text ?? "It both passes and fails on the same code.",
    cost: `It failed ${count(test.failures)} of ${plural(test.runs, "run")} in ${test.repo}${lostTime(test)}`,
    seconds: test.seconds_lost ?? 0,
    failedJobs: test.failures - test.recovered,
    untimed: test.untimed,
    action: ["See the test", testLink(test)],
  };
}

/** As the daemon ranks: a job whose duration is not known counts as the mean of the others. */
function costlierFirst(a: Candidate, b: Candidate): number {
  const mean = ({ seconds, failedJobs, untimed }: Candidate) => seconds / (failedJobs - untimed);
  const difference = mean(b) * b.failedJobs - mean(a) * a.failedJobs;
  return difference || b.failedJobs - a.failedJobs;
}

/** Reads a list only as far as its first candidate. */
async function firstCandidate<P extends Page & { total: number }>(
  load: (page: { limit: number; cursor?: string }) => Promise<P>,
  pick: (page: P) => Candidate | undefined,
): Promise<{ candidate?: Candidate; total: number }> {
  let page = await load({ limit: 10 });
  while (!pick(page) && page.next) page = await load({ limit: 100, cursor: page.next });
  return { candidate: pick(page), total: page.total };
}

function Advice({ candidates, total }: { candidates: Candidate[]; total: number }) {
  const [first, second] = candidates;
  if (!first) {
    return (
      <Answer topic="Fix first" tone="good" icon="check" answer="No flake or flaky test needs a fix">
        <p class="muted">
          {total > 0 ? "Each that struck is fixed or muted." : `None has struck ${inPeriod()}.`}
        </p>
      </Answer>
    );
  }
  return (
    <Answer topic="Fix first" tone="warn" icon={first.icon} answer={first.name} action={first.action}>
      <p>
        <Prose text={first.advice} canCopy />
      </p>
      <p class="muted">{first.cost}.</p>
      {second && (
        <p class="muted">
          Also: <a href={second.action[1]}>{second.name}</a>. {second.cost}.
        </p>
      )}
    </Answer>
  );
}

export function FixFirst() {
  const query = filters();
  const remote = useRemote(query, (signal) =>
    Promise.all([
      firstCandidate(
        (page) =>
          call("get", "problems", { query: { ...query, ...page, verdict: "flake", sort: "cost" }, signal }),
        (page) => flakeToFix(page.problems),
      ),
      firstCandidate(
        (page) => call("get", "tests", { query: { ...query, ...page, state: "flaky" }, signal }),
        (page) => testToFix(page.tests),
      ),
    ]),
  );
  return (
    <Loaded remote={remote}>
      {([flakes, tests]) => (
        <Advice
          candidates={[flakes.candidate, tests.candidate]
            .filter((one) => one !== undefined)
            .sort(costlierFirst)}
          total={flakes.total + tests.total}
        />
      )}
    </Loaded>
  );
}
