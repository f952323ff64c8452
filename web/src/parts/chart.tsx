/** Stacked columns over time. The pointer and the arrow keys both pick a column. */
import { useState } from "preact/hooks";
import type { Schemas } from "../lib/api";
import { axisLabels } from "../lib/axis";
import { timeRange } from "../lib/filters";
import { count, date, dateAndTime, ofJobs, percent, plural, ratio, sum } from "../lib/format";

import type { Tone } from "./badges";

type Trends = Schemas["Trends"];
export type Bucket = Trends["buckets"][number];

export interface Series {
  name: string;
  colour: string;
  href?: string;
  hits: (bucket: Bucket) => number;
}

export interface Marker {
  time: string;
  text: string;
  tone: Tone;
}

interface Props {
  label: string;
  trends: Trends;
  series: Series[];
  unit: "share" | "hits";
  /** False where passing jobs are not known, so that `jobs` is no denominator. */
  hasRates?: boolean;
  level?: { value: number; text: string };
  events?: Marker[];
}

/** "day", or "6 weeks" in a long period. */
export function bucketName({ bucket, bucket_seconds }: Trends): string {
  const weeks = bucket_seconds / 604_800;
  return weeks > 1 ? plural(weeks, "week") : bucket;
}

/** Whether the daemon has left out a long stretch before the first job. */
function startsLate({ buckets: [first] }: Trends): boolean {
  return Date.parse(first?.start ?? "") > Date.parse(timeRange().since ?? "");
}

/** Round values from 0 to just above `most`. */
function ticksUpTo(most: number, leastStep: number): number[] {
  const rough = Math.max(most / 4, leastStep);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, index) => index * step);
}

export function along(fraction: number): string {
  return `${100 * fraction}%`;
}

function Swatch({ colour }: { colour: string }) {
  return <span class="swatch" style={{ background: colour }} />;
}

function Readout({ bucket, trends, series, hasRates = true }: { bucket: Bucket } & Props) {
  const hits = sum(series.map((one) => one.hits(bucket)));
  const day = date(bucket.start);
  const week = bucketName(trends) === "week" ? `Week of ${day}` : `${bucketName(trends)} from ${day}`;
  const rate = bucket.jobs > 0 ? `${ofJobs(hits, bucket.jobs)} (${percent(hits / bucket.jobs)})` : "No jobs";
  return (
    <>
      <strong>{{ hour: dateAndTime(bucket.start), day, week }[trends.bucket]}</strong>
      <p class="muted">{hasRates ? rate : plural(hits, "hit")}</p>
      {series
        .filter((one) => one.hits(bucket) > 0)
        .map((one) => (
          <p class="key">
            <Swatch colour={one.colour} />
            <span>{one.name}</span>
            <b>{count(one.hits(bucket))}</b>
          </p>
        ))}
    </>
  );
}

export function Chart(props: Props) {
  const { label, trends, series, unit, level, events = [] } = props;
  const { buckets } = trends;
  const [picked, pick] = useState<number>();
  const [lit, light] = useState<string>();
  const value = (one: Series, bucket: Bucket) =>
    unit === "share" ? ratio(one.hits(bucket), bucket.jobs) : one.hits(bucket);
  const heights = buckets.map((bucket) => sum(series.map((one) => value(one, bucket))));
  const ticks = ticksUpTo(Math.max(level?.value ?? 0, ...heights), unit === "share" ? 0.005 : 1);
  const top = ticks.at(-1) ?? 1;
  const labels = axisLabels(
    buckets.map(({ start }) => start),
    trends.bucket === "hour",
  );
  const place = (time: string) =>
    (Date.parse(time) - Date.parse(buckets[0]?.start ?? time)) /
    (1000 * trends.bucket_seconds) /
    buckets.length;
  // A day without jobs must not look like a day without failures.
  const isIdle = (bucket: Bucket) => bucket.jobs === 0 && (props.hasRates ?? true);
  const pickedBucket = picked === undefined ? undefined : buckets[picked];
  const pickedPlace = ((picked ?? 0) + 0.5) / buckets.length;

  const onKeyDown = (event: KeyboardEvent) => {
    const last = buckets.length - 1;
    const from = picked ?? last;
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: last }[event.key];
    if (event.key === "Escape") pick(undefined);
    if (to === undefined) return;
    event.preventDefault();
    pick(Math.max(0, Math.min(last, to)));
  };

  return (
    <div class="chart">
      <div
        class="plot"
        role="group"
        aria-label={`${label}. The arrow keys read each ${bucketName(trends)}.`}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onFocus={() => pick(picked ?? buckets.length - 1)}
        onBlur={() => pick(undefined)}
        onMouseLeave={() => pick(undefined)}
      >
        <div aria-hidden="true">
          {ticks.map((tick) => (
            <div class="tick" style={{ bottom: along(tick / top) }}>
              <span>{unit === "share" ? percent(tick) : count(tick)}</span>
            </div>
          ))}
          <div class="columns">
            {buckets.map((bucket, index) => (
              <div
                class={`column ${index === picked ? "picked" : ""} ${isIdle(bucket) ? "idle" : ""}`}
                onMouseEnter={() => pick(index)}
              >
                {series
                  .filter((one) => one.hits(bucket) > 0)
                  .map((one) => (
                    <i
                      class={lit && lit !== one.name ? "dim" : undefined}
                      style={{ height: along(value(one, bucket) / top), background: one.colour }}
                    />
                  ))}
                {labels[index] && (
                  <span class={labels[index].isMinor ? "day minor" : "day"}>{labels[index].text}</span>
                )}
              </div>
            ))}
          </div>
          {level && <div class="level" style={{ bottom: along(level.value / top) }} />}
        </div>
        {events
          .filter(({ time }) => place(time) >= 0 && place(time) <= 1)
          .map(({ time, text, tone }) => (
            <div
              class={`event tone-${tone} ${place(time) > 0.6 ? "flipped" : ""}`}
              style={{ left: along(place(time)) }}
            >
              <span>{text}</span>
            </div>
          ))}
        <div role="status">
          {pickedBucket && (
            <div
              class={pickedPlace > 0.5 ? "readout flipped" : "readout"}
              style={{ "--at": along(pickedPlace) }}
            >
              <Readout bucket={pickedBucket} {...props} />
            </div>
          )}
        </div>
      </div>
      {(series.length > 1 || unit === "share" || buckets.some(isIdle)) && (
        <ul class="legend">
          {series.map(({ name, colour, href, hits }) => (
            <li
              class="key"
              onMouseEnter={() => light(name)}
              onMouseLeave={() => light(undefined)}
              onFocusIn={() => light(name)}
              onFocusOut={() => light(undefined)}
            >
              <Swatch colour={colour} />
              {href ? <a href={href}>{name}</a> : <span>{name}</span>}
              <b>{count(sum(buckets.map(hits)))}</b>
            </li>
          ))}
          {buckets.some(isIdle) && (
            <li class="key">
              <span class="swatch idle" />
              <span>No jobs</span>
            </li>
          )}
          {level && (
            <li class="key">
              <span class="swatch dashed" />
              <span>{level.text}</span>
            </li>
          )}
        </ul>
      )}
      {startsLate(trends) && <p class="small muted">The chart starts at the period's first job.</p>}
    </div>
  );
}

export function Sparkline({ hits }: { hits: number[] }) {
  const most = Math.max(1, ...hits);
  return (
    <svg
      class="sparkline"
      viewBox={`0 0 ${4 * hits.length} 24`}
      role="img"
      aria-label={`Hits: ${hits.join(", ")}`}
    >
      {hits.map((value, index) => {
        const height = value > 0 ? 3 + (21 * value) / most : 1;
        return (
          <rect
            class={value > 0 ? "hit" : undefined}
            x={4 * index}
            y={24 - height}
            width={3}
            height={height}
          />
        );
      })}
    </svg>
  );
}
