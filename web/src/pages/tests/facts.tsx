/** What both the list of tests and a test's page say. */
import type { Schemas } from "../../lib/api";
import { noJobFilters } from "../../lib/filters";
import { count } from "../../lib/format";
import { linkHere } from "../../lib/route";
import { Notice } from "../../parts/layout";
import { OutLink, RepoLink } from "../../parts/text";

type Counts = Schemas["TestCounts"];

/** What "4 of 24 runs" leaves unsaid. Empty where that is nothing. */
export function otherRuns({ recovered, excused, own }: Counts): string {
  const uncounted = [
    excused > 0 && `${count(excused)} excused`,
    own > 0 && `${count(own)} of a branch's own making`,
  ].filter(Boolean);
  return [
    recovered > 0 && `${count(recovered)} of the failures recovered.`,
    uncounted.length > 0 && `Not counted: ${uncounted.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function CommitRange({
  breakage,
  url,
}: {
  breakage: NonNullable<Counts["breakage"]>;
  url: string | null;
}) {
  const { last_pass: from, first_failure: to } = breakage;
  if (!to) return <>Its jobs name no commit.</>;
  if (!from) {
    return (
      <>
        No pass is known. It first failed on <RepoLink url={url} kind="commit" id={to} />
      </>
    );
  }
  return (
    <>
      It broke in{" "}
      <OutLink href={url && `${url}/compare/${encodeURIComponent(from)}...${encodeURIComponent(to)}`}>
        <code>
          {from.slice(0, 7)}..{to.slice(0, 7)}
        </code>
      </OutLink>
    </>
  );
}

export function ExpiredNotice() {
  return (
    <Notice tone="plain" icon="info">
      <p>
        Old runs are kept only as totals, which no filter can divide, so these counts leave them out.{" "}
        <a href={linkHere(noJobFilters)}>Count all runs</a>
      </p>
    </Notice>
  );
}
