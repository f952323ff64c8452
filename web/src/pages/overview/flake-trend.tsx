import type { Schemas } from "../../lib/api";
import { filters } from "../../lib/filters";
import { count, plural, share, sum, timeLost, timeLostCsv, untimedNote } from "../../lib/format";
import { useApi } from "../../lib/remote";
import { link } from "../../lib/route";
import { type Bucket, bucketName, Chart, type Series } from "../../parts/chart";
import { CsvButton } from "../../parts/controls";
import { Card, Loaded, Stat } from "../../parts/layout";
import { periodBefore } from "./answers";

const namedSignatures = 5;

function hitsOf(id: string, bucket: Bucket): number {
  return bucket.signatures.find((signature) => signature.id === id)?.hits ?? 0;
}

function seriesOf({ signatures, buckets }: Schemas["Trends"]): Series[] {
  const named = signatures.slice(0, namedSignatures).map(({ id, title }, index) => ({
    name: title,
    colour: `var(--series-${index + 1})`,
    href: link(["failures"], { signature: id }),
    hits: (bucket: Bucket) => hitsOf(id, bucket),
  }));
  const hits = (bucket: Bucket) => bucket.flakes - sum(named.map((one) => one.hits(bucket)));
  const others: Series[] = [
    { name: "Other flakes", colour: "var(--series-other)", hits },
    {
      name: "Flaky tests",
      colour: "var(--series-tests)",
      href: link(["tests"], { state: "flaky" }),
      hits: (bucket) => bucket.flaky_tests,
    },
  ];
  return [...named, ...others.filter((one) => buckets.some(one.hits))];
}

function csvRows({ buckets, signatures }: Schemas["Trends"]) {
  return buckets.map((bucket) => {
    const { start, jobs, failed, flakes, environment, code, unknown, reruns, recovered, untimed } = bucket;
    const bySignature = Object.fromEntries(signatures.map(({ id }) => [id, hitsOf(id, bucket)]));
    return {
      ...{ start, jobs, failed, flakes, environment, code, unknown, ...timeLostCsv(bucket), reruns },
      ...{ flaky_tests: bucket.flaky_tests, recovered, untimed, ...bySignature },
    };
  });
}

export function FlakeTrend({ overview }: { overview: Schemas["Overview"] }) {
  const remote = useApi("trends", { ...filters(), bucket: "fit" });
  const { data } = remote;
  const { current } = overview;
  const previous = periodBefore(overview) ?? undefined;
  const level = previous && { value: previous.flakes / previous.jobs, text: "Flakes in the period before" };
  return (
    <Card
      title="Jobs lost to flakes and flaky tests"
      about={data && `The share of the jobs in each ${bucketName(data)}, with flakes by signature`}
      tools={<CsvButton name="trend" rows={data && (() => csvRows(data))} />}
    >
      <div class="trend">
        <Loaded remote={remote}>
          {(trends) => (
            <Chart
              label="Jobs lost to flakes and flaky tests"
              trends={trends}
              series={seriesOf(trends)}
              unit="share"
              level={level}
            />
          )}
        </Loaded>
        <dl class="stats">
          <Stat name="Time wasted on flakes" value={timeLost(current)}>
            {untimedNote(current) || (previous && `${timeLost(previous)} in the period before`)}
          </Stat>
          <Stat name="Re-runs for flakes" value={count(current.reruns)}>
            {previous && `${count(previous.reruns)} in the period before`}
          </Stat>
          <Stat name="Failures that were flakes" value={share(current.flakes, current.failed)}>
            {count(current.flakes)} of {plural(current.failed, "failed job")}
          </Stat>
          <Stat name="Passed after a failure" value={count(current.recovered)}>
            of {plural(current.jobs - current.failed, "other job")}
          </Stat>
        </dl>
      </div>
    </Card>
  );
}
