import { useEffect } from "preact/hooks";
import { call, type Host } from "../lib/api";
import { filters, inPeriod, noJobFilters } from "../lib/filters";
import { count, dateAndTime, firstOf } from "../lib/format";
import { notHeldAgainst } from "../lib/hosts";
import { useApi, useRemote } from "../lib/remote";
import { changeInPlace, linkHere, parameter } from "../lib/route";
import { Badge, StandingBadge, standingLooks } from "../parts/badges";
import { Chart, type Series } from "../parts/chart";
import { clusterSubject, Comparison } from "../parts/comparison";
import { Snippet } from "../parts/controls";
import { FailureList } from "../parts/failure-list";
import { FilterBar } from "../parts/filter-bar";
import { Card, Loaded, Nothing, Notice, PageHead } from "../parts/layout";
import { ClusterBadge, NodeLinks } from "../parts/nodes";
import { ProblemList } from "../parts/problem-list";
import { Facts, Prose, When } from "../parts/text";

type Scope = Partial<ReturnType<typeof filters>> & { host?: string; node?: string; cluster?: string };

const series: Series[] = [
  { name: "flake", colour: "var(--series-2)", hits: (bucket) => bucket.flakes },
  { name: "environment", colour: "var(--series-1)", hits: (bucket) => bucket.environment },
  { name: "code", colour: "var(--series-4)", hits: (bucket) => bucket.code },
  { name: "unknown", colour: "var(--series-other)", hits: (bucket) => bucket.unknown },
];

function Comparisons({ host }: { host: Host }) {
  const { name, comparison, findings, cluster, rated } = host;
  const leftOut = notHeldAgainst(host);
  const hasOverall = findings.some((finding) => !finding.signature);
  const comparisons = comparison && !hasOverall ? [...findings, comparison] : findings;
  return (
    <Card title="Against the rest of its pool" about="On comparable jobs, with 95% intervals">
      {comparisons.map((one) => (
        <Comparison name={name} comparison={one} />
      ))}
      {cluster && <Comparison name={name} comparison={cluster} subject={clusterSubject} />}
      {comparisons.length === 0 && (
        <Nothing>
          {rated
            ? "No other machine ran comparable jobs."
            : "Passing jobs do not name it, so it has no rate."}
        </Nothing>
      )}
      {leftOut.length > 0 && <p class="small muted">Not held against it: {leftOut.join("; ")}.</p>}
    </Card>
  );
}

function Details({ host, scope }: { host: Host; scope: Scope }) {
  const trends = useApi("trends", { ...scope, bucket: "fit" });
  const [tone, icon] = standingLooks[host.state];
  const facts = {
    Jobs: host.rated && count(host.jobs),
    Failed: count(host.hits - host.recovered),
    "Passed on another try": host.recovered > 0 && count(host.recovered),
    "Infrastructure failures": count(host.infrastructure_hits),
    Cluster: host.cluster_name,
    Pool: host.pools.join("; "),
    Runners: firstOf(host.runners, 8, host.total_runners),
    "Last job": <When time={host.last_seen} />,
  };
  return (
    <>
      {host.advice && (
        <Notice tone={tone} icon={icon}>
          <Prose text={host.advice} canCopy />
        </Notice>
      )}
      {host.explained_by && (
        <Notice tone="good" icon="check">
          Its failed jobs also ran on <NodeLinks names={[host.explained_by]} cluster={host.cluster_name} />,
          which accounts for them.
        </Notice>
      )}
      <div class="split">
        <Comparisons host={host} />
        <Card title={host.kind === "node" ? "Node" : "Host"}>
          <Facts facts={facts} />
          {host.exclude && <Snippet text={host.exclude} />}
        </Card>
      </div>
      <Card title="Failures over time">
        <Loaded remote={trends}>
          {(data) => (
            <Chart
              label="Failures over time"
              trends={data}
              series={series}
              unit="hits"
              hasRates={host.rated}
            />
          )}
        </Loaded>
      </Card>
      <ProblemList scope={scope} />
      <FailureList title="Failures" query={scope} />
    </>
  );
}

/** For a machine none of whose jobs fits the filters. `ever` is its record without them. */
function Idle({ name, ever }: { name: string; ever?: Host }) {
  const unfiltered = { ...noJobFilters, repo: "" };
  // Where the reader chose no filter, only the default period is in the way.
  const isUnchosen = !["repo", ...Object.keys(noJobFilters)].some(parameter);
  useEffect(() => {
    if (ever && isUnchosen) changeInPlace(unfiltered);
  }, []);
  if (!ever) return <Nothing>No stored job is known to have run on {name}.</Nothing>;
  return (
    <Notice tone="plain" icon="info">
      <p>
        No job that fits these filters ran here {inPeriod()}. Its last job ended on{" "}
        {dateAndTime(ever.last_seen)}. <a href={linkHere(unfiltered)}>Show all its jobs</a>
      </p>
    </Notice>
  );
}

export function HostPage({ kind, name }: { kind: "host" | "node"; name: string }) {
  const machine = { [kind]: name, cluster: parameter("cluster") };
  const scope = { ...filters(), ...machine };
  const remote = useRemote(scope, async (signal) => {
    const find = async (query: Scope) =>
      (await call("get", "hosts", { query: { ...query, limit: 1 }, signal }))[`${kind}s`].at(0);
    const host = await find(scope);
    return { host, ever: host ?? (await find(machine)) };
  });
  const host = remote.data?.host;
  const about = host && (
    <>
      <StandingBadge state={host.state} />
      <Badge tone="plain">{host.hosted ? "hosted" : kind}</Badge>
      <ClusterBadge name={host.cluster_name} />
    </>
  );
  return (
    <>
      <PageHead title={name} parent="Hosts" about={about}>
        <FilterBar />
      </PageHead>
      <Loaded remote={remote}>
        {({ ever }) => (host ? <Details host={host} scope={scope} /> : <Idle name={name} ever={ever} />)}
      </Loaded>
    </>
  );
}
