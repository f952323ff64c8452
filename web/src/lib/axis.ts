import { clock, date } from "./format";

const mostLabels = 8;

/** What stands under each column of a chart, if anything. A narrow screen leaves the minor ones out. */
export function axisLabels(
  starts: string[],
  isHourly: boolean,
): ({ text: string; isMinor: boolean } | undefined)[] {
  const least = Math.ceil(starts.length / mostLabels);
  const every = isHourly ? ([1, 2, 3, 6, 12].find((hours) => hours >= least) ?? 24) : least;
  return starts.map((start, index) => {
    // Hours are counted from midnight, which alone gets its date.
    const place = isHourly ? new Date(start).getUTCHours() : index;
    if (place % every !== 0) return undefined;
    return { text: isHourly && place > 0 ? clock(start) : date(start), isMinor: place % (2 * every) !== 0 };
  });
}
