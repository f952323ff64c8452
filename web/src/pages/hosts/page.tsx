import { allPages, call, type Host, type Schemas } from "../../lib/api";
import { filters, inPeriod } from "../../lib/filters";
import { ofJobs, plural } from "../../lib/format";
import { withoutSuspects } from "../../lib/hosts";
import { useRemote } from "../../lib/remote";
import { hostLink } from "../../lib/route";
import { Badge, StandingBadge } from "../../parts/badges";
import { clusterSubject, Comparison } from "../../parts/comparison";
import { Snippet } from "../../parts/controls";
import { FilterBar } from "../../parts/filter-bar";
import { Card, Loaded, Notice, PageHead } from "../../parts/layout";
import { ClusterBadge } from "../../parts/nodes";
import { Prose } from "../../parts/text";
import { HeatMap } from "./heat-map";
import { Images } from "./images";

function Suspect({ host, exclude }: { host: Host; exclude: string | null }) {
  const [finding] = host.findings;
  return (
    <section class="card suspect" aria-label={`Suspect ${host.name}`}>
      <div class="row">
        <h2>
          <a href={hostLink(host)}>{host.name}</a>
        </h2>
        <StandingBadge state={host.state} />
        <Badge tone="plain">{host.hosted ? "hosted" : host.kind}</Badge>
        <ClusterBadge name={host.cluster_name} />
      </div>
      {host.advice && (
        <p>
          <Prose text={host.advice} canCopy />
        </p>
      )}
      {finding ? (
        <Comparison name={host.name} comparison={finding} />
      ) : (
        <p class="muted">
          {host.rated
            ? `${ofJobs(host.hits, host.jobs)} failed.`
            : `${plural(host.hits, "hit")}. Passing jobs do not name it, so it has no rate.`}
        </p>
      )}
      {exclude && <Snippet text={exclude} />}
    </section>
  );
}

function Clusters({ hosts }: { hosts: Host[] }) {
  if (hosts.length === 0) return null;
  return (
    <Card
      title="Looks like code, but clusters on one host"
      about="These make no host suspect, but bad hardware can look like this"
    >
      <ul class="tiles wide">
        {hosts.map((host) => (
          <li>
            <a class="title" href={hostLink(host)}>
              {host.name}
            </a>
            {host.cluster && (
              <Comparison name={host.name} comparison={host.cluster} subject={clusterSubject} />
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function NoSuspects({ machines, jobs }: { machines: Host[]; jobs: number }) {
  const compared = machines.filter((host) => host.state !== "uncompared").length;
  const { isGood, text } = withoutSuspects(machines.length, compared);
  return isGood ? (
    <Notice tone="good" icon="check" title="No host is suspect.">
      {text}
    </Notice>
  ) : (
    <Notice tone="plain" icon="question" title="No host could be compared.">
      {jobs > 0 ? text : `No job that fits these filters has ended ${inPeriod()}.`}
    </Notice>
  );
}

function Details({ hosts, nodes, jobs, clusters, signatures }: Schemas["Hosts"]) {
  const all = [...hosts, ...nodes];
  const suspects = all.filter((host) => host.suspect || host.state === "stands-out");
  const isOneNode = suspects.filter((host) => host.kind === "node").length === 1;
  return (
    <>
      {suspects.length > 0 ? (
        <div class="suspects">
          {suspects.map((host) => (
            <Suspect host={host} exclude={isOneNode ? host.exclude : null} />
          ))}
        </div>
      ) : (
        <NoSuspects machines={all} jobs={jobs} />
      )}
      {!isOneNode &&
        clusters.map(
          ({ name, exclude }) =>
            exclude && (
              <Card
                title={name ? `Keep jobs off these nodes of ${name}` : "Keep jobs off these nodes"}
                about="An option for sbatch, salloc and srun"
              >
                <Snippet text={exclude} />
              </Card>
            ),
        )}
      <HeatMap kind="host" hosts={hosts} signatures={signatures} />
      {nodes.length > 0 && <HeatMap kind="node" hosts={nodes} signatures={signatures} />}
      <Clusters hosts={all.filter((host) => host.cluster)} />
    </>
  );
}

export function HostsPage() {
  const query = { ...filters(), limit: 1000 };
  const remote = useRemote(query, (signal) =>
    allPages((cursor) => call("get", "hosts", { query: { ...query, cursor, whole: !cursor }, signal })),
  );
  return (
    <>
      <PageHead title="Hosts">
        <FilterBar />
      </PageHead>
      <Loaded remote={remote}>
        {(pages) => pages[0] && <Details {...pages[0]} hosts={pages.flatMap((page) => page.hosts)} />}
      </Loaded>
      <Images />
    </>
  );
}
