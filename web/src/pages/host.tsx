import type { Host } from "../lib/api";
import { filters } from "../lib/filters";
import { count } from "../lib/format";
import { useApi } from "../lib/remote";
import { parameter } from "../lib/route";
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

type Scope = ReturnType<typeof filters> & { host?: string; node?: string; cluster?: string };

const series: Series[] = [
  { name: "flake", colour: "var(--series-2)", hits: (bucket) => bucket.flakes },
  { name: "environment", colour: "var(--series-1)", hits: (bucket) => bucket.environment },
  { name: "code", colour: "var(--series-4)", hits: (bucket) => bucket.code },
  { name: "unknown", colour: "var(--series-other)", hits: (bucket) => bucket.unknown },
];

function Comparisons({ host: { name, comparison, findings, cluster, rated } }: { host: Host }) {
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
    </Card>
  );
}

function Details({ host, scope }: { host: Host; scope: Scope }) {
  const trends = useApi("trends", { ...scope, bucket: "auto" });
  const [tone, icon] = standingLooks[host.state];
  const facts = {
    Jobs: host.rated && count(host.jobs),
    Failed: `${count(host.hits)} (${count(host.infrastructure_hits)} by the infrastructure)`,

    Cluster: host.cluster_name,
    Pool: host.pools.join("; "),
    Runners: host.runners.slice(0, 8).join(", "),
    "Last job": <When time={host.last_seen} />,
  };
  return (
    <>
      {host.advice && (
        <Notice tone={tone} icon={icon}>
          <Prose text={host.advice} />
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

export function HostPage({ kind, name }: { kind: "host" | "node"; name: string }) {
  const scope = { ...filters(), [kind]: name, cluster: parameter("cluster") };
  const remote = useApi("host", scope);
  const about = remote.data && (
    <>
      <StandingBadge state={remote.data.state} />
      <Badge tone="plain">{remote.data.hosted ? "hosted" : kind}</Badge>
      <ClusterBadge name={remote.data.cluster_name} />
    </>
  );
  return (
    <>
      <PageHead title={name} parent="Hosts" about={about}>
        <FilterBar />
      </PageHead>
      <Loaded remote={remote}>{(host) => <Details host={host} scope={scope} />}</Loaded>
    </>
  );
}
