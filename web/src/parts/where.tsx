import type { Schemas } from "../lib/api";
import { count, percent, ratio } from "../lib/format";
import { useKept } from "../lib/kept";
import { link, nodeLink } from "../lib/route";
import { along } from "./chart";
import { CsvButton } from "./controls";
import { Card } from "./layout";

export type Where = Schemas["Where"];

type Share = Where["hosts"][number] & { cluster_name?: string | null };

const firstShares = 4;

const titles: Record<keyof Where, string> = {
  repos: "Repository",
  hosts: "Host",
  nodes: "Node",
  images: "Image",
  versions: "Image version",
  regions: "Region",
  workflows: "Workflow",
  jobs: "Job",
  branches: "Branch",
};

export const attributes = Object.keys(titles) as (keyof Where)[];

function Shares({ attribute, shares, hits }: { attribute: keyof Where; shares: Share[]; hits: number }) {
  const [isOpen, setOpen] = useKept(attribute, false);
  const nameOf = ({ name, cluster_name = null }: Share) => {
    if (attribute === "hosts") return <a href={link(["hosts", name])}>{name}</a>;
    if (attribute !== "nodes") return <span>{name}</span>;
    return <a href={nodeLink(name, cluster_name)}>{cluster_name ? `${name} on ${cluster_name}` : name}</a>;
  };
  return (
    <div>
      <h3>{titles[attribute]}</h3>
      <ul class="shares">
        {(isOpen ? shares : shares.slice(0, firstShares)).map((share) => (
          <li style={{ "--share": along(Math.min(1, ratio(share.hits, hits))) }}>
            {nameOf(share)}
            <span class="figure">
              <b>{count(share.hits)}</b>
              {share.jobs ? ` of ${count(share.jobs)} · ${percent(share.hits / share.jobs)}` : ""}
              {share.sample &&
                ` · ${percent(ratio(share.sample.hits, share.sample.jobs))} (${count(share.sample.hits)} of ${count(share.sample.jobs)} in a sample)`}
            </span>
          </li>
        ))}
      </ul>
      {shares.length > firstShares && (
        <p class="small muted">
          {isOpen ? "All" : `${firstShares} of`} {count(shares.length)} ·{" "}
          <button class="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? "Fewer" : `${count(shares.length - firstShares)} more`}
          </button>
        </p>
      )}
    </div>
  );
}

/** `where` must be whole, since it is counted and exported. */
export function WhereCard(props: { title: string; about: string; where: Partial<Where>; hits: number }) {
  const { where, hits } = props;
  const known = attributes.filter((attribute) => where[attribute]?.length);
  if (known.length === 0) return null;
  const rows = () =>
    known.flatMap((attribute) =>
      (where[attribute] ?? []).map(({ sample, ...share }) => ({
        attribute,
        ...share,
        sample_hits: sample?.hits,
        sample_jobs: sample?.jobs,
      })),
    );
  return (
    <Card title={props.title} about={props.about} tools={<CsvButton name="places" rows={rows} />}>
      <div class="where">
        {known.map((attribute) => (
          <Shares attribute={attribute} shares={where[attribute] ?? []} hits={hits} />
        ))}
      </div>
    </Card>
  );
}
