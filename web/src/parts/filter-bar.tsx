import type { ComponentChildren } from "preact";
import { addDays, currentPeriod, type Period, periods, timeRange } from "../lib/filters";
import { useApi, useLast } from "../lib/remote";
import { change, parameter } from "../lib/route";
import { Select } from "./controls";

export function Choice(props: { name: string; label: string; all: string; values?: string[] }) {
  const value = parameter(props.name) ?? "";
  const values = [...new Set([...(props.values ?? []), value])].filter(Boolean);
  // Another repository has other workflows, branches and jobs.
  const cleared = props.name === "repo" ? { workflow: "", branch: "", job: "" } : {};
  return (
    <Select
      label={props.label}
      value={value}
      options={[["", props.all], ...values.map((one) => [one, one] as const)]}
      onChange={(next) => change({ ...cleared, [props.name]: next })}
    />
  );
}

function choosePeriod(period: Period): void {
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
  const data = useLast(useApi("filters", { repo: repo ?? parameter("repo"), ...timeRange() }).data);
  const period = currentPeriod();
  const recent = Object.entries(periods).map(([key, { name }]) => [key as Period, `Last ${name}`] as const);
  return (
    <div class="filters" role="group" aria-label="Filters">
      {!repo && <Choice name="repo" label="Repository" all="All repositories" values={data?.repos} />}
      <Choice name="workflow" label="Workflow" all="All workflows" values={data?.workflows} />
      <Choice name="branch" label="Branch" all="All branches" values={data?.branches} />
      {children}
      <Select<Period>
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
  );
}
