/** What the pages say of hosts and nodes in words. */
import type { Host } from "./api";
import { inPeriod } from "./filters";
import { count, plural } from "./format";

/** For a period without a suspect. That is good news only where some machines could be compared. */
export function withoutSuspects(machines: number, compared: number): { isGood: boolean; text: string } {
  if (machines === 0) return { isGood: false, text: `No job has named its host ${inPeriod()}.` };
  if (compared === 0) {
    const text = `That takes passing jobs that name their host, and a second host that ran the same jobs ${inPeriod()}.`;
    return { isGood: false, text };
  }
  const others = machines - compared;
  const rest = others > 0 ? ` ${count(others)} of ${count(machines)} could not be compared.` : "";
  return { isGood: true, text: `None is shown to fail more than the rest of its pool ${inPeriod()}.${rest}` };
}

/** Why a machine's comparison counts fewer failures than its jobs had, in a phrase for each reason. */
export function notHeldAgainst(host: Host): string[] {
  const { kind, infrastructure_hits, left_to_nodes, from_forks, comparison } = host;
  const isNode = kind === "node";
  const charged = infrastructure_hits - from_forks - (isNode ? 0 : left_to_nodes);
  const uncompared = comparison ? charged - comparison.own.hits : 0;
  const reasons: [number, string][] = [
    [left_to_nodes, isNode ? "blamed on another node" : "counted against compute nodes"],
    [from_forks, "from forks"],
    [uncompared, "with no comparable job elsewhere"],
  ];
  return reasons.filter(([jobs]) => jobs > 0).map(([jobs, why]) => `${plural(jobs, "failure")} ${why}`);
}
