/** The three things that a reader came to learn: the trend, what to fix, and what to drain. */
import type { Host, Schemas } from "../../lib/api";
import { direction, type Direction } from "../../lib/direction";
import { inPeriod } from "../../lib/filters";
import { count, ofJobs, percent, plural, ratio } from "../../lib/format";
import { withoutSuspects } from "../../lib/hosts";
import { hostLink, link } from "../../lib/route";
import type { Tone } from "../../parts/badges";
import type { IconName } from "../../parts/icon";
import { Prose } from "../../parts/text";
import { Answer } from "./answer";
import { FixFirst } from "./fix-first";

type Props = { overview: Schemas["Overview"] };

/** The period before, unless too little of it was recorded for a comparison. */
export function periodBefore({ previous, comparable }: Props["overview"]) {
  return comparable && previous?.jobs ? previous : null;
}

const directions: Record<Direction, { tone: Tone; icon: IconName; answer: string }> = {
  better: { tone: "good", icon: "down", answer: "CI is getting better" },
  worse: { tone: "bad", icon: "up", answer: "CI is getting worse" },
  steady: { tone: "plain", icon: "level", answer: "No clear change" },
  unknown: { tone: "plain", icon: "level", answer: "No earlier period to compare" },
};

function Trend({ overview }: Props) {
  const { current } = overview;
  const previous = periodBefore(overview);
  return (
    <Answer topic="Trend" {...directions[direction(current, previous)]}>
      <p class="headline">
        <b>{percent(ratio(current.flakes, current.jobs))}</b> of jobs lost to flakes
      </p>
      <p class="muted">
        {ofJobs(current.flakes, current.jobs)} {inPeriod()}
        {previous
          ? `, against ${percent(previous.flakes / previous.jobs)} (${count(previous.flakes)} of ${count(previous.jobs)}) in the period before.`
          : "."}
        {!previous && overview.previous?.jobs
          ? " The stored jobs cover only a part of the period before."
          : ""}
      </p>
      {current.flaky_tests + current.recovered > 0 && (
        <>
          <p class="headline minor">
            <b>{percent(ratio(current.flaky_tests, current.jobs))}</b> failed on{" "}
            <a href={link(["tests"], { state: "flaky" })}>flaky tests</a>
          </p>
          <p class="muted">
            {ofJobs(current.flaky_tests, current.jobs)}
            {current.recovered > 0 && `; ${count(current.recovered)} more passed only on another try`}.
          </p>
        </>
      )}
    </Answer>
  );
}

function namesOf(hosts: Host[]): string {
  const names = hosts.map((host) => host.name);
  return (names.length > 2 ? [names[0], `${names.length - 1} others`] : names).join(" and ");
}

function Drain({ overview: { suspects, standing_out, machines, compared_machines } }: Props) {
  // Many of GitHub's machines share a name, and none can be drained.
  const own = suspects.filter((host) => !host.hosted);
  const [first, ...others] = [...own, ...standing_out];
  if (!first) {
    const { isGood, text } = withoutSuspects(machines, compared_machines);
    return (
      <Answer
        topic="Hosts"
        tone={isGood ? "good" : "plain"}
        icon="host"
        answer={isGood ? "No host to drain" : "No host could be compared"}
        action={["See the hosts", link(["hosts"])]}
      >
        <p class="muted">{text}</p>
      </Answer>
    );
  }
  const keepOff = `Keep jobs off ${namesOf(standing_out)}`;
  const evidence = (host: Host) =>
    host.findings[0]?.text ?? `${host.name}: ${plural(host.infrastructure_hits, "hit")}`;
  return (
    <Answer
      topic="Hosts"
      tone={first.suspect ? "bad" : "warn"}
      icon="host"
      answer={first.suspect ? `Drain ${namesOf(own)}` : keepOff}
      action={["See the evidence", others.length > 0 ? link(["hosts"]) : hostLink(first)]}
    >
      {!first.suspect && others.length === 0 && first.advice && (
        <p>
          <Prose text={first.advice} canCopy />
        </p>
      )}
      {(first.suspect ? own : standing_out).slice(0, 2).map((host) => (
        <p class="muted">{evidence(host)}</p>
      ))}
      {first.suspect && standing_out.length > 0 && <p>{keepOff} too.</p>}
    </Answer>
  );
}

export function Answers({ overview }: Props) {
  return (
    <div class="answers">
      <Trend overview={overview} />
      <FixFirst />
      <Drain overview={overview} />
    </div>
  );
}
