/** The address, `#/page/argument?parameters`, holds all that a link to a view must restore. */
import { useEffect, useState } from "preact/hooks";
import { toSearch } from "./api";

type Parameters = Record<string, string | undefined>;

/** These follow the reader from page to page. */
const filterNames = ["repo", "workflow", "branch", "period", "since", "until"];

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export function currentRoute(): { path: string[]; parameters: Parameters } {
  const [path = "", ...search] = location.hash.slice(1).split("?");
  return {
    path: path.split("/").filter(Boolean).map(decode),
    parameters: Object.fromEntries(new URLSearchParams(search.join("?"))),
  };
}

export function useRoute(): ReturnType<typeof currentRoute> {
  const [, setHash] = useState(location.hash);
  useEffect(() => {
    const update = () => setHash(location.hash);
    addEventListener("hashchange", update);
    update();
    return () => removeEventListener("hashchange", update);
  }, []);
  return currentRoute();
}

export function parameter(name: string): string | undefined {
  return currentRoute().parameters[name] || undefined;
}

/** The parameter, if it is one of `choices`. */
export function chosen<T extends string>(name: string, choices: readonly T[]): T | undefined {
  return choices.find((choice) => choice === parameter(name));
}

/** The address of a page, under the present filters. */
export function link(path: (string | number)[], parameters: Parameters = {}): string {
  const filters = Object.fromEntries(filterNames.map((name) => [name, parameter(name)]));
  return `#/${path.map(encodeURIComponent).join("/")}${toSearch({ ...filters, ...parameters })}`;
}

/** The address of this page, with some parameters changed. */
export function linkHere(changes: Parameters): string {
  const { path, parameters } = currentRoute();
  return link(path, { ...parameters, ...changes });
}

export function change(changes: Parameters): void {
  location.hash = linkHere(changes);
}

/** Keeps a number with this entry of the browser's history, where Back finds it again. */
export function remember(name: string, value: number): void {
  history.replaceState({ ...(history.state as object | null), [name]: value }, "");
}

export function remembered(name: string): number | undefined {
  return (history.state as Record<string, number> | null)?.[name];
}

export function failureLink({ repo, id }: { repo: string; id: string }): string {
  return link(["failures", ...repo.split("/"), id]);
}

export function testLink({
  repo,
  name,
  parent,
}: {
  repo: string;
  name: string;
  parent: string | null;
}): string {
  return link(["tests", ...repo.split("/"), name, ...(parent ? [parent] : [])]);
}

/** What the API takes for the cluster of the jobs that name none. */
const noCluster = "-";

/** One name on two clusters is two nodes. */
export function nodeLink(name: string, cluster: string | null): string {
  return link(["nodes", name], { cluster: cluster ?? noCluster });
}

export function hostLink(host: { kind: string; name: string; cluster_name: string | null }): string {
  return host.kind === "node" ? nodeLink(host.name, host.cluster_name) : link(["hosts", host.name]);
}
