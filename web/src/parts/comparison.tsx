/** A host's rate beside its pool's: a dot for the rate, and a bar for its 95% interval. */
import type { Schemas } from "../lib/api";
import { date, ofJobs, percent } from "../lib/format";
import { along } from "./chart";
import { SignatureLink } from "./signature-link";

type Rate = Schemas["Rate"];

export function rangeOf({ low, high }: Rate): string {
  return `${percent(low)} to ${percent(high)}`;
}

export function Interval({ rate, scale, isAlarming }: { rate: Rate; scale: number; isAlarming?: boolean }) {
  const at = (value: number) => along(Math.min(1, value / scale));
  const label = `95% interval: ${rangeOf(rate)}`;
  return (
    <span
      class={isAlarming ? "interval alarming" : "interval"}
      role="img"
      aria-label={label}
      title={label}
      style={{ "--low": at(rate.low), "--high": at(rate.high), "--rate": at(rate.rate) }}
    />
  );
}

export function Comparison(props: { name: string; comparison: Schemas["Comparison"]; subject?: string }) {
  const { own, rest, signature, since, p_value } = props.comparison;
  const scale = Math.max(own.high, rest.high);
  const row = (name: string, rate: Rate, isAlarming: boolean) => (
    <div class="compared">
      <span>
        <b>{name}</b>: {ofJobs(rate.hits, rate.jobs)}
      </span>
      <Interval rate={rate} scale={scale} isAlarming={isAlarming} />
      <span class="figure">
        <b>{percent(rate.rate)}</b> ({rangeOf(rate)})
      </span>
    </div>
  );
  return (
    <div class="comparison">
      <p class="small muted">
        {signature ? <SignatureLink id={signature} /> : (props.subject ?? "All infrastructure failures")}
        {since && ` · since ${date(since)}`}
        {p_value !== null && (p_value < 0.001 ? " · p < 0.001" : ` · p = ${p_value.toFixed(3)}`)}
      </p>
      {row(props.name, own, p_value !== null)}
      {row("The rest of its pool", rest, false)}
    </div>
  );
}

export const clusterSubject = "Code and unknown failures, across unrelated commits";

export function standingCsv(standing: Schemas["Standing"]) {
  const { kind, name, state, jobs, rated, hits, infrastructure_hits, comparison, pools } = standing;
  const own = comparison?.own ?? standing.rate;
  return {
    ...{ kind, name, state, pools: pools.join(" | "), jobs: rated ? jobs : null, hits, infrastructure_hits },
    ...{ rate: own?.rate, low: own?.low, high: own?.high },
    ...{ pool_hits: comparison?.rest.hits, pool_jobs: comparison?.rest.jobs },
    ...{ rate_hits: own?.hits, rate_jobs: own?.jobs },
    ...{ left_to_nodes: standing.left_to_nodes, from_forks: standing.from_forks },
  };
}
