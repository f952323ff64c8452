import type { Schemas } from "../../lib/api";
import { filters, inPeriod } from "../../lib/filters";
import { useApi } from "../../lib/remote";
import { FilterBar } from "../../parts/filter-bar";
import { Card, Loaded, Nothing, PageHead } from "../../parts/layout";
import { ProblemList, ProblemName, useProblems } from "../../parts/problem-list";
import { Answers } from "./answers";
import { FixedProblems } from "./fixed";
import { FlakeTrend } from "./flake-trend";

function Novelties({ overview }: { overview: Schemas["Overview"] }) {
  const { remote, more, csv } = useProblems(
    "new-or-back",
    { ...filters(), novelty: "new,back", sort: "cost" },
    12,
  );
  const doubt = overview.comparable ? "" : ". Little is stored from before, so an old problem can look new";
  return (
    <Card
      title="New or back"
      about={`First seen in this period, regressed, or back after 14 quiet days${doubt}`}
      tools={csv}
    >
      <Loaded remote={remote}>
        {(problems) =>
          problems.length === 0 ? (
            <Nothing>Nothing is new or back {inPeriod()}.</Nothing>
          ) : (
            <ul class="tiles">
              {problems.map((problem) => (
                <li>
                  <ProblemName problem={problem} />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {more}
    </Card>
  );
}

export function OverviewPage() {
  const remote = useApi("overview", filters());
  return (
    <>
      <PageHead title="Overview">
        <FilterBar />
      </PageHead>
      <Loaded remote={remote}>
        {(overview) =>
          overview.current.jobs === 0 ? (
            <>
              <Nothing>
                No job that fits these filters has ended {inPeriod()}.
                {overview.since && " Try a longer period."}
              </Nothing>
              <FixedProblems />
            </>
          ) : (
            <>
              <Answers overview={overview} />
              <FlakeTrend overview={overview} />
              <ProblemList scope={filters()} />
              <FixedProblems />
              {overview.previous && <Novelties overview={overview} />}
            </>
          )
        }
      </Loaded>
    </>
  );
}
