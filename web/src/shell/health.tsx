import type { Schemas } from "../lib/api";
import { plural } from "../lib/format";
import { Notice } from "../parts/layout";

/** A quiet chart must not pass for a healthy CI while the daemon cannot read a forge. */
export function Health({ status: { queue, repositories } }: { status: Schemas["Status"] }) {
  const troubles = repositories.flatMap(({ repo, poll_error, settings_error, webhook_error }) =>
    [poll_error, settings_error, webhook_error].flatMap((error) => (error ? [`${repo}: ${error}`] : [])),
  );
  if (queue.failed > 0) {
    const reason = queue.errors.find((error) => error.parked)?.reason ?? "no reason is kept";
    troubles.unshift(
      `${plural(queue.failed, "task")} parked (${reason}); redherring retry queues them again`,
    );
  }
  if (troubles.length === 0) return null;
  const title = repositories.some(({ settings_error }) => settings_error)
    ? "A repository's settings need attention."
    : "Some jobs may be missing.";
  return (
    <Notice tone="warn" icon="alert" title={title}>
      {troubles.slice(0, 3).map((trouble) => (
        <p>{trouble}</p>
      ))}
    </Notice>
  );
}
