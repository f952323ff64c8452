/** The address, `#/page/argument?parameters`, holds all that a link to a view must restore. */
import { useEffect, useState } from "preact/hooks";
import { toSearch } from "./api";
import { lastVisit, resumePage } from "./visits";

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

function parseAddress(address: string): { path: string[]; parameters: Parameters } {
  const [path = "", ...search] = address.slice(1).split("?");
  return {
    path: path.split("/").filter(Boolean).map(decode),
    parameters: Object.fromEntries(new URLSearchParams(search.join("?"))),
  };
}

export function currentRoute(): ReturnType<typeof parseAddress> {
  return parseAddress(location.hash);
}

export function useRoute(): ReturnType<typeof parseAddress> {
  const [, render] = useState({});
  useEffect(() => {
    const update = () => render({});
    // It also follows a link within the page, and comes where two visits have one address.
    addEventListener("popstate", update);
    update();
    return () => removeEventListener("popstate", update);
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

/** As `change`, but Back skips it: for what changes with each key that is typed. */
export function changeInPlace(changes: Parameters): void {
  history.replaceState(history.state, "", linkHere(changes));
  dispatchEvent(new Event("popstate"));
}

/** Lets Back return to the page as it is now, although its address stays. */
export function addVisit(): void {
  history.pushState(null, "");
  dispatchEvent(new Event("popstate"));
}

/** The attributes of a link that opens a page as it was left, but under the present filters. */
export function returnTo(path: string[]) {
  const left = Object.entries(parseAddress(lastVisit(link(path))?.address ?? "").parameters);
  const own = Object.fromEntries(left.filter(([name]) => !filterNames.includes(name)));
  const href = link(path, own);
  return { href, onClick: () => resumePage(href) };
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
