export type Direction = "better" | "worse" | "steady" | "unknown";

type Period = { flakes: number; jobs: number };

/** Whether the share of flakes moved by more than chance: two proportions, Yates's correction, 5%. */
export function direction(current: Period, previous: Period | null): Direction {
  if (!previous?.jobs || !current.jobs) return "unknown";
  const pooled = (current.flakes + previous.flakes) / (current.jobs + previous.jobs);
  const weight = 1 / current.jobs + 1 / previous.jobs;
  const shift = current.flakes / current.jobs - previous.flakes / previous.jobs;
  if (Math.abs(shift) - weight / 2 <= 1.96 * Math.sqrt(pooled * (1 - pooled) * weight)) return "steady";
  return shift < 0 ? "better" : "worse";
}
