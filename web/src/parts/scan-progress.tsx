import type { Schemas } from "../lib/api";
import { count, plural } from "../lib/format";

/** How far a reading of the kept logs has come. */
export function ScanProgress({ pages }: { pages: Schemas["Progress"][] }) {
  const { scanned = 0, total = 0, next } = pages.at(-1) ?? {};
  return (
    <p class="row small muted">
      {next && <progress aria-label="Logs read" value={scanned} max={total} />}
      {next
        ? `Reading: ${count(scanned)} of ${plural(total, "failure")}`
        : `Read the logs of ${plural(total, "failure")}`}
    </p>
  );
}
