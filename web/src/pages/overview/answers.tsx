/** The three things that a reader came to learn: the trend, what to fix, and what to drain. */
import type { ComponentChildren } from "preact";
import type { Host, Problem, Schemas } from "../../lib/api";
import { direction, type Direction } from "../../lib/direction";
import { filters, inPeriod } from "../../lib/filters";
import { count, duration, ofJobs, percent, plural, ratio } from "../../lib/format";
import { useApi } from "../../lib/remote";
import { hostLink, link } from "../../lib/route";
import type { Tone } from "../../parts/badges";
import { Icon, type IconName } from "../../parts/icon";
import { Loaded } from "../../parts/layout";
import { problemTitle } from "../../parts/problem-list";
import { Prose } from "../../parts/text";

function Answer(props: {
  topic: string;
  tone: Tone;
  icon: IconName;
  answer: string;
  action?: [text: string, href: string];
  children: ComponentChildren;
}) {
  return (
    <section class={`card answer tone-${props.tone}`} aria-label={props.topic}>
      <p class="topic">
        <Icon name={props.icon} />
        {props.topic}
      </p>
      <h2 class="clamp">{props.answer}</h2>
      {props.children}
      {props.action && (
        <a class="action" href={props.action[1]}>
          {props.action[0]}
          <Icon name="arrow" />
        </a>
      )}
    </section>
  );
}

const directions: Record<Direction, { tone: Tone; icon: IconName; answer: string }> = {
  better: { tone: "good", icon: "down", answer: "CI is getting better" },
  worse: { tone: "bad", icon: "up", answer: "CI is getting worse" },
  steady: { tone: "plain", icon: "level", answer: "No clear change" },
  unknown: { tone: "plain", icon: "level", answer: "No earlier period to compare" },
};

function Trend({ overview: { current, previous } }: { overview: Schemas["Overview"] }) {
  return (
    <Answer topic="Trend" {...directions[direction(current, previous)]}>
      <p class="headline">
        <b>{percent(ratio(current.flakes, current.jobs))}</b> of jobs lost to flakes
      </p>
      <p class="muted">
        {ofJobs(current.flakes, current.jobs)} {inPeriod()}
        {previous?.jobs
          ? `, against ${percent(previous.flakes / previous.jobs)} (${count(previous.flakes)} of ${count(previous.jobs)}) in the period before.`
          : "."}
      </p>
    </Answer>
  );
}

function FixFirst({ flakes }: { flakes: Problem[] }) {
  const problem = flakes.find(
    ({ next_step, muted }) => !muted && !["none", "wait"].includes(next_step.action),
  );
  if (!problem) {
    return (
      <Answer topic="Fix first" tone="good" icon="check" answer="No flake needs a fix">
        <p class="muted">
          {flakes.length > 0 ? "Each flake that struck is fixed or muted." : `None has struck ${inPeriod()}.`}
        </p>
      </Answer>
    );
  }
  const action: [string, string] = ["See the problem", link(["problems", problem.id])];
  return (
    <Answer topic="Fix first" tone="warn" icon="flake" answer={problemTitle(problem)} action={action}>
      <p>
        <Prose text={problem.next_step.text} />
      </p>
      <p class="muted">
        {duration(problem.seconds_lost)} lost in {plural(problem.hits, "job")} of {problem.repo}
      </p>
    </Answer>
  );
}

function Drain({ suspects }: { suspects: Host[] }) {
  // Many of GitHub's machines share a name, and none can be drained.
  const own = suspects.filter((host) => !host.hosted);
  const [first] = own;
  if (!first) {
    return (
      <Answer
        topic="Hosts"
        tone="good"
        icon="host"
        answer="No host to drain"
        action={["See the hosts", link(["hosts"])]}
      >
        <p class="muted">The jobs {inPeriod()} show none of yours failing more than the rest of its pool.</p>
      </Answer>
    );
  }
  const names = own.length > 2 ? [first.name, `${own.length - 1} others`] : own.map((host) => host.name);
  const href = own.length > 1 ? link(["hosts"]) : hostLink(first);
  return (
    <Answer
      topic="Hosts"
      tone="bad"
      icon="host"
      answer={`Drain ${names.join(" and ")}`}
      action={["See the evidence", href]}
    >
      {own.slice(0, 2).map((host) => (
        <p class="muted">
          {host.findings[0]?.text ?? `${host.name}: ${plural(host.infrastructure_hits, "hit")}`}
        </p>
      ))}
    </Answer>
  );
}

export function Answers({ overview }: { overview: Schemas["Overview"] }) {
  const flakes = useApi("problems", { ...filters(), verdict: "flake", sort: "cost", limit: 50 });
  return (
    <div class="answers">
      <Trend overview={overview} />
      <Loaded remote={flakes}>{({ problems }) => <FixFirst flakes={problems} />}</Loaded>
      <Drain suspects={overview.suspects} />
    </div>
  );
}
