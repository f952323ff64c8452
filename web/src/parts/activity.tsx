/** A problem's part of the audit trail, in words. */
import { call, type Problem, type Schemas } from "../lib/api";
import { usePages } from "../lib/remote";
import { Card } from "./layout";
import { RepoLink, When } from "./text";

type Entry = Schemas["Audit"]["audit"][number];

const actions: Record<string, string> = {
  comment: "Comment on the pull request",
  answer: "Answer to the issue",
  "open-issue": "New tracking issue",
  "update-issue": "Update of the tracking issue",
  announce: "Announcement in the tracking issue",
  rerun: "Re-run",
  "propose-fix": "Pull request with a fix",
  reply: "Reply to a command",
};

const outcomes: Record<string, string> = {
  done: "",
  intended: "Not yet confirmed",
  "dry-run": "Not sent: this is a dry run",
  declined: "Not done",
  refused: "Refused by GitHub or GitLab",
};

function nameOf({ action, body }: Entry): string {
  if (action === "state") return `State changed to “${body?.replace("-", " ") ?? ""}”`;
  return action === "command" ? `Command “${body ?? ""}”` : (actions[action] ?? action);
}

function Row({ entry, url }: { entry: Entry; url: Problem["repo_url"] }) {
  const { action, number, outcome, error, reason, actor, at } = entry;
  const notes = [outcomes[outcome] ?? outcome, error, reason, actor && `by ${actor}`];
  return (
    <li>
      {nameOf(entry)} {number && action !== "state" && <RepoLink url={url} kind="issues" id={number} />}
      <p class="small muted">
        {notes.map((note) => note && `${note} · `)}
        <When time={at} />
      </p>
    </li>
  );
}

export function Activity({ problem }: { problem: Problem }) {
  const query = { problem: problem.id, limit: 10 };
  const { data, more } = usePages(query, (cursor, signal) =>
    call("get", "audit", { query: { ...query, cursor }, signal }),
  );
  const entries = data?.flatMap((page) => page.audit);
  if (!entries?.length) return null;
  return (
    <Card title="What redherring did">
      <ul class="list">
        {entries.map((entry) => (
          <Row entry={entry} url={problem.repo_url} />
        ))}
      </ul>
      {more && (
        <div class="more">
          <button class="button" onClick={more}>
            Show earlier ones
          </button>
        </div>
      )}
    </Card>
  );
}
