import type { ComponentChildren } from "preact";
import { call } from "../lib/api";
import { currentPeriod, periodFault, timeRange } from "../lib/filters";
import { addDays, readPeriod } from "../lib/period";
import { useApi, useLast } from "../lib/remote";
import { change, parameter } from "../lib/route";
import { Choice } from "./choice";
import { Select } from "./controls";
import { Notice } from "./layout";

const usualPeriods = ["24h", "7d", "30d", "90d", "1y"];

function choosePeriod(period: string): void {
  if (period !== "custom") {
    change({ period, since: "", until: "" });
    return;
  }
  const today = new Date().toISOString().slice(0, 10);
  change({
    period: "",
    since: timeRange().since?.slice(0, 10) ?? addDays(today, -29),
    until: addDays(today, 1),
  });
}

/** The API's `until` is exclusive, and the reader names the last day. */
function Day({ label, name, offset }: { label: string; name: string; offset: number }) {
  return (
    <input
      type="date"
      aria-label={label}
      min="2000-01-01"
      value={addDays(parameter(name), -offset)?.slice(0, 10)}
      onChange={({ currentTarget: input }) => {
        if (input.value && input.validity.valid) change({ [name]: addDays(input.value, offset) });
      }}
    />
  );
}

/** `repo` is for a page that belongs to one repository, and `children` are a page's own filters. */
export function FilterBar({ repo, children }: { repo?: string; children?: ComponentChildren }) {
  const scope = { repo: repo ?? parameter("repo"), ...timeRange() };
  const data = useLast(useApi("filters", scope).data);
  const choices = (list: "repos" | "workflows" | "branches") => ({
    values: data?.[list],
    total: data?.[`total_${list}`],
    find: async (q: string, signal: AbortSignal) =>
      (await call("get", "filters", { query: { ...scope, q }, signal }))[list],
  });
  const period = currentPeriod();
  const recent = [...new Set([...usualPeriods, period])].flatMap((text) => {
    const name = readPeriod(text)?.name;
    return name ? [[text, `Last ${name}`] as const] : [];
  });
  const fault = periodFault();
  return (
    <>
      <div class="filters" role="group" aria-label="Filters">
        {!repo && <Choice name="repo" label="Repository" all="All repositories" {...choices("repos")} />}
        <Choice name="workflow" label="Workflow" all="All workflows" {...choices("workflows")} />
        <Choice name="branch" label="Branch" all="All branches" {...choices("branches")} />
        {children}
        <Select
          label="Period"
          value={period}
          options={[...recent, ["all", "All time"], ["custom", "Between dates"]]}
          onChange={choosePeriod}
        />
        {period === "custom" && (
          <>
            <Day label="First day" name="since" offset={0} />
            <Day label="Last day" name="until" offset={1} />
          </>
        )}
      </div>
      {fault && (
        <Notice tone="warn" icon="alert" role="alert">
          {fault}
        </Notice>
      )}
    </>
  );
}
