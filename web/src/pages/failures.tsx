import { filters } from "../lib/filters";
import { chosen, linkHere, parameter } from "../lib/route";
import { failureVerdicts } from "../parts/badges";
import { VerdictTabs } from "../parts/controls";
import { SignatureLink } from "../parts/signature-link";
import { FailureList } from "../parts/failure-list";
import { FilterBar } from "../parts/filter-bar";
import { PageHead } from "../parts/layout";

export function FailuresPage() {
  const signature = parameter("signature");
  const about = signature && (
    <>
      Only <SignatureLink id={signature} /> · <a href={linkHere({ signature: "" })}>Show all signatures</a>
    </>
  );
  return (
    <>
      <PageHead title="Failures" about={about}>
        <FilterBar />
      </PageHead>
      <FailureList
        title="Failed jobs"
        query={{ ...filters(), signature, verdict: chosen("verdict", failureVerdicts) }}
        pageSize={25}
        tools={<VerdictTabs />}
      />
    </>
  );
}
