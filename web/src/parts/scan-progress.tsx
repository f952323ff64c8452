import type { Schemas } from "../lib/api";
import { count, plural, sum } from "../lib/format";
import { Fold } from "./layout";

/** Only a trial has `untried`. */
type Page = Schemas["Progress"] & { untried?: number };

/** How far a reading of the kept logs has come, and what it could not see. */
export function ScanProgress({ pages }: { pages: Page[] }) {
  const last = pages.at(-1);
  if (!last) return null;
  const { read, expired, total, next, keep_logs_days } = last;
  const untried = sum(pages.map((page) => page.untried ?? 0));
  const ofAll = expired > 0 ? `${count(read)} of ${plural(total, "failure")}` : plural(total, "failure");
  return (
    <div class="scan small muted">
      <p class="row">
        {next && <progress aria-label="Logs read" value={read} max={total - expired} />}
        {next
          ? `Reading: ${count(read)} of ${plural(total - expired, "log")}.`
          : `Read the kept logs of ${ofAll}.`}
        {expired > 0 && ` ${plural(expired, "log")} expired or never arrived.`}
        {untried > 0 && ` Too little is kept of ${plural(untried, "log")} to try a signature.`}
      </p>
      <Fold summary="What is kept of a log">
        <p>
          The runner's opening lines and, of each step that failed, the last 256 KiB and the 15 lines to
          either side of each known message. A line that several ranks print is kept once. Steps that passed
          are not kept, and all of it expires after {plural(keep_logs_days, "day")}.
        </p>
      </Fold>
    </div>
  );
}
