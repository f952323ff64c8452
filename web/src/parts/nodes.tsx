/** The compute nodes of a job, each linked to its page. */
import type { Schemas } from "../lib/api";
import { count } from "../lib/format";
import { nodeLink } from "../lib/route";
import { Badge } from "./badges";

type JobNodes = Pick<Schemas["Match"], "cluster_name" | "nodes" | "blamed_nodes">;

export function NodeLinks(props: { names: string[]; cluster: string | null; limit?: number }) {
  const { names, cluster, limit = 64 } = props;
  return (
    <span>
      {names.slice(0, limit).map((name, index) => (
        <>
          {index > 0 && ", "}
          <a href={nodeLink(name, cluster)}>{name}</a>
        </>
      ))}
      {names.length > limit && ` and ${count(names.length - limit)} more`}
    </span>
  );
}

export function ClusterBadge({ name }: { name: string | null }) {
  return name ? <Badge tone="plain">{name}</Badge> : null;
}

/** For a row of a list: the nodes that the job's log blames or, where it blames none, all of them. */
export function ChargedNodes({ job: { cluster_name, nodes, blamed_nodes } }: { job: JobNodes }) {
  if (nodes.length === 0) return null;
  const names = blamed_nodes.length > 0 ? blamed_nodes : nodes;
  const others = nodes.length - names.length;
  const about = [others > 0 && `of ${count(nodes.length)} nodes`, cluster_name && `on ${cluster_name}`];
  return (
    <div>
      <NodeLinks names={names} cluster={cluster_name} limit={4} />{" "}
      <span class="small muted">{about.filter(Boolean).join(" ")}</span>
    </div>
  );
}

export function nodeFacts({ cluster_name, nodes, blamed_nodes }: JobNodes) {
  const links = (names: string[]) => names.length > 0 && <NodeLinks names={names} cluster={cluster_name} />;
  return { Cluster: cluster_name, "Blamed node": links(blamed_nodes), Nodes: links(nodes) };
}
