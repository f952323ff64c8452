/** Hosts by signatures. A cell is shaded by its rate, since counts would accuse the busiest host. */
import type { Host, Schemas } from "../../lib/api";
import { inPeriod } from "../../lib/filters";
import { count, ofJobs, percent, plural, ratio, sum } from "../../lib/format";
import { notHeldAgainst } from "../../lib/hosts";
import { hostLink, link } from "../../lib/route";
import { Badge, StandingBadge } from "../../parts/badges";
import { Interval, standingCsv } from "../../parts/comparison";
import { CsvButton } from "../../parts/controls";
import { Card, Nothing } from "../../parts/layout";
import { ClusterBadge } from "../../parts/nodes";
import { useFirstRows } from "../../parts/table";

const namedSignatures = 7;
const shadeFloors = [0, 0.02, 0.05, 0.1, 0.2];

function hitsOf(host: Host, id: string): number {
  return host.signatures.find((signature) => signature.id === id)?.hits ?? 0;
}

function Cell({ host, hits }: { host: Host; hits: number }) {
  if (hits === 0) return <td class="heat" />;
  const rate = ratio(hits, host.jobs);
  const shade = host.rated ? `shade-${shadeFloors.findLastIndex((floor) => rate >= floor)}` : "unrated";
  return (
    <td
      class={`heat ${shade}`}
      title={host.rated ? `${ofJobs(hits, host.jobs)} (${percent(rate)})` : plural(hits, "hit")}
    >
      {count(hits)}
    </td>
  );
}

function Row({
  host,
  ids,
  hasOthers,
  namesCluster,
  scale,
}: {
  host: Host;
  ids: string[];
  hasOthers: boolean;
  namesCluster: boolean;
  scale: number;
}) {
  const hits = ids.map((id) => hitsOf(host, id));
  return (
    <tr>
      <th scope="row">
        <div class="row">
          <a class="title" href={hostLink(host)}>
            {host.name}
          </a>
          {host.state !== "normal" && host.state !== "uncompared" && <StandingBadge state={host.state} />}
          {host.hosted && <Badge tone="plain">hosted</Badge>}
          {namesCluster && <ClusterBadge name={host.cluster_name} />}
        </div>
        {host.comparison && host.comparison.own.hits < host.infrastructure_hits && (
          <div class="small muted">
            {[`${count(host.comparison.own.hits)} held against it`, ...notHeldAgainst(host)].join("; ")}
          </div>
        )}
      </th>
      <td class="figure">
        <b>{count(host.infrastructure_hits)}</b>
        {host.rated && `\u00a0of\u00a0${count(host.jobs)}`}{" "}
        <span class="rate">
          {host.rated ? percent(ratio(host.infrastructure_hits, host.jobs)) : "no rate"}
        </span>
      </td>
      <td class="range">
        {host.comparison && <Interval rate={host.comparison.own} scale={scale} isAlarming={host.suspect} />}
      </td>
      {[...hits, ...(hasOthers ? [Math.max(0, host.infrastructure_hits - sum(hits))] : [])].map((value) => (
        <Cell host={host} hits={value} />
      ))}
    </tr>
  );
}

export function HeatMap(props: {
  kind: "host" | "node";
  hosts: Host[];
  signatures: Schemas["SignatureTitles"];
}) {
  const { kind, hosts } = props;
  const [rows, more] = useFirstRows(hosts, kind === "host" ? 12 : 6);
  const seen = props.signatures.filter(({ id }) => hosts.some((host) => hitsOf(host, id)));
  const named = seen.slice(0, namedSignatures);
  const hasOthers = seen.length > named.length;
  const hasClusters = new Set(hosts.map((host) => host.cluster_name)).size > 1;
  const scale = Math.max(0.1, ...rows.map((host) => host.comparison?.own.high ?? 0));
  const title = kind === "host" ? "Hosts by signature" : "Compute nodes by signature";
  const csvRows = () =>
    hosts.map((host) => ({
      ...standingCsv(host),
      ...Object.fromEntries(seen.map(({ id }) => [id, hitsOf(host, id)])),
      ...(kind === "node" && { cluster_name: host.cluster_name }),
    }));
  const key = (
    <ul class="shades" aria-label="Shades, by the share of jobs">
      {shadeFloors.map((floor, index) => (
        <li class={`shade-${index}`}>
          {index > 0 ? `${percent(floor)}+` : `<${percent(shadeFloors[1] ?? 0)}`}
        </li>
      ))}
    </ul>
  );
  return (
    <Card
      title={title}
      about={`Infrastructure failures on ${plural(hosts.length, kind)}, suspects first`}
      tools={
        <>
          {key}
          <CsvButton name={`${kind}s`} rows={csvRows} />
        </>
      }
    >
      {hosts.length === 0 ? (
        <Nothing>No job has named its host {inPeriod()}.</Nothing>
      ) : (
        <div class="scroll" role="group" aria-label={title} tabIndex={0}>
          <table class="heat-map">
            <thead>
              <tr>
                <th scope="col">{kind === "host" ? "Host" : "Node"}</th>
                <th scope="col" class="figure">
                  Hits of jobs
                </th>
                <th scope="col" class="range">
                  95% interval
                </th>
                {named.map((signature) => (
                  <th scope="col" class="heat">
                    <a href={link(["catalog", signature.id])} title={signature.title}>
                      {signature.id}
                    </a>
                  </th>
                ))}
                {hasOthers && (
                  <th scope="col" class="heat">
                    others
                  </th>
                )}
              </tr>
            </thead>
            <tbody>
              {rows.map((host) => (
                <Row
                  host={host}
                  ids={named.map(({ id }) => id)}
                  hasOthers={hasOthers}
                  namesCluster={hasClusters}
                  scale={scale}
                />
              ))}
            </tbody>
          </table>
        </div>
      )}
      {more}
    </Card>
  );
}
