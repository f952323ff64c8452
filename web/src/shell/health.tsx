import type { Schemas } from "../lib/api";
import { useDatabaseFlag } from "../lib/daemon";
import { plural, sentence } from "../lib/format";
import { Fold, Notice } from "../parts/layout";
import { Prose } from "../parts/text";

const inPlainSight = 3;

function Troubles({ title, troubles }: { title: string; troubles: string[] }) {
  if (troubles.length === 0) return null;
  const lines = troubles.map((trouble) => (
    <p>
      <Prose text={sentence(trouble)} />
    </p>
  ));
  return (
    <Notice tone="warn" icon="alert" title={title}>
      {lines.slice(0, inPlainSight)}
      {lines.length > inPlainSight && (
        <Fold summary={`${lines.length - inPlainSight} more`}>{lines.slice(inPlainSight)}</Fold>
      )}
    </Notice>
  );
}

/** A quiet chart must not pass for a healthy CI while the daemon cannot read a forge, or is gone. */
export function Health({ status, outage }: { status: Schemas["Status"]; outage?: string }) {
  const { queue, repositories } = status;
  const database = useDatabaseFlag();
  const errors = (kind: "poll_error" | "webhook_error" | "settings_error") =>
    repositories.flatMap((each) => (each[kind] ? [`${each.repo}: ${each[kind]}`] : []));
  const settings = errors("settings_error");
  const missing = [...errors("poll_error"), ...errors("webhook_error")];
  const parked = queue.errors.filter((error) => error.parked).map((error) => error.reason);
  // Those go on by themselves once the settings can be read.
  const awaitsSettings = (reason: string) =>
    repositories.some(({ settings_error }) => settings_error && reason.includes(settings_error));
  const others = parked.filter((reason) => !awaitsSettings(reason));
  if (queue.failed > 0 && (others.length > 0 || parked.length === 0)) {
    const tasks = plural(queue.failed - (parked.length - others.length), "task");
    const reason = others[0] ?? "no reason is kept";
    missing.unshift(
      `The daemon has parked ${tasks} (${reason}). \`redherring retry${database}\` queues them again`,
    );
  }
  return (
    <>
      {outage && (
        <Notice tone="warn" icon="alert" title="This page may be out of date.">
          {sentence(outage)} The page keeps trying.
        </Notice>
      )}
      <Troubles title="Some jobs may be missing." troubles={missing} />
      <Troubles title="A repository's settings need attention." troubles={settings} />
    </>
  );
}
