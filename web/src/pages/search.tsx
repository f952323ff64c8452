import { useEffect, useRef } from "preact/hooks";
import { allPages, call, type Schemas } from "../lib/api";
import { filters, inPeriod } from "../lib/filters";
import { count, date, dateAndTime, plural, sum } from "../lib/format";
import { useScan } from "../lib/remote";
import { change, linkHere, parameter } from "../lib/route";
import { CsvButton } from "../parts/controls";
import { jobColumns, jobCsv } from "../parts/failure-list";
import { FilterBar } from "../parts/filter-bar";
import { Icon } from "../parts/icon";
import { Card, Loaded, Nothing, PageHead, Stat } from "../parts/layout";
import { ScanProgress } from "../parts/scan-progress";
import { Table } from "../parts/table";
import { attributes, type Where, WhereCard } from "../parts/where";

type Page = Schemas["Search"];
type Match = Page["matches"][number];

const columns = jobColumns<Match>({
  title: "Line",
  kind: "main",
  cell: ({ lines: [first], count: lines }) =>
    first && (
      <>
        <code class="line">
          {first.before.length > 80 ? `…${first.before.slice(-80)}` : first.before}
          <mark>{first.match}</mark>
          {first.after.length > 120 ? `${first.after.slice(0, 120)}…` : first.after}
        </code>
        <div class="small muted">
          line {count(first.line)}
          {lines > 1 && `, and ${plural(lines - 1, "other")}`}
        </div>
      </>
    ),
});

function csvRow(match: Match) {
  const [first] = match.lines;
  return {
    ...jobCsv(match),
    lines: match.count,
    line: first?.line,
    text: first && first.before + first.match + first.after,
  };
}

function addUpPlaces(pages: Page[]): Partial<Where> {
  const addUp = (attribute: keyof Where) => {
    const totals = new Map<string, number>();
    for (const { name, hits } of pages.flatMap((page) => page.where[attribute])) {
      totals.set(name, (totals.get(name) ?? 0) + hits);
    }
    return [...totals].map(([name, hits]) => ({ name, hits, jobs: null })).sort((a, b) => b.hits - a.hits);
  };
  return Object.fromEntries(attributes.map((attribute) => [attribute, addUp(attribute)]));
}

/** A page may count more than it lists, and the list must have no hole. */
function newestMatches(pages: Page[]): Match[] {
  const cut = pages.findIndex((page) => page.hits > page.matches.length);
  return pages.slice(0, cut < 0 ? undefined : cut + 1).flatMap((page) => page.matches);
}

function Seen({ name, time }: { name: string; time?: string | null }) {
  return time ? (
    <Stat name={name} value={date(time)}>
      {dateAndTime(time)}
    </Stat>
  ) : null;
}

function Results({ q, regex }: { q: string; regex: boolean }) {
  const query = { ...filters(), q, regex };
  const remote = useScan(query, (cursor, signal) =>
    call("get", "search", { query: { ...query, tally: true, cursor }, signal }),
  );
  const everyRow = async () => {
    const pages = await allPages((cursor) =>
      call("get", "search", { query: { ...query, limit: 1000, cursor } }),
    );
    return pages.flatMap((page) => page.matches).map(csvRow);
  };
  return (
    <Loaded remote={remote}>
      {(pages) => {
        const hits = sum(pages.map((page) => page.hits));
        const found = pages.filter((page) => page.hits > 0);
        const rows = newestMatches(pages);
        const isReading = Boolean(pages.at(-1)?.next);
        return (
          <>
            <Card title="Since when" tools={<ScanProgress pages={pages} />}>
              {hits > 0 ? (
                <dl class="stats across">
                  <Stat name="Failures with this line" value={count(hits)}>
                    {inPeriod()}
                  </Stat>
                  <Seen name={isReading ? "Earliest yet" : "First seen"} time={found.at(-1)?.first_seen} />
                  <Seen name="Last seen" time={found[0]?.last_seen} />
                </dl>
              ) : (
                <Nothing>
                  {isReading ? "Nothing yet." : `No kept log has had such a line ${inPeriod()}.`}
                </Nothing>
              )}
            </Card>
            <WhereCard title="Where" about="Failures with this line" where={addUpPlaces(pages)} hits={hits} />
            {hits > 0 && (
              <Card
                title="Matches"
                about={
                  rows.length < hits
                    ? `The newest ${count(rows.length)}; the CSV has all`
                    : "The newest first"
                }
                tools={<CsvButton name="matches" rows={everyRow} />}
              >
                <Table columns={columns} rows={rows} first={10} empty="" />
              </Card>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function Suggestions() {
  const suggestions = [
    { q: "MPI_Init" },
    { q: "timed out" },
    { q: String.raw`UCX\s+(ERROR|WARN)`, regex: "true" },
  ];
  return (
    <div class="nothing">
      <p>Since when, and where, has a line appeared? This reads what is kept of every failed job's log.</p>
      <p class="row">
        {suggestions.map((suggestion) => (
          <a class="button" href={linkHere({ regex: "", ...suggestion })}>
            <code>{suggestion.q}</code>
          </a>
        ))}
      </p>
    </div>
  );
}

export function SearchPage() {
  const q = parameter("q");
  const regex = parameter("regex") === "true";
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    change({ q: form.get("q") as string, regex: form.has("regex") ? "true" : "" });
  };
  // After Back, the fields follow the address.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.reset(), [q, regex]);
  return (
    <>
      <PageHead title="Search">
        <FilterBar />
      </PageHead>
      <form ref={form} class="search" role="search" onSubmit={submit}>
        <label class="field">
          <Icon name="search" />
          <input
            name="q"
            type="search"
            aria-label="Text to find"
            placeholder="A line from a log"
            defaultValue={q ?? ""}
            spellcheck={false}
          />
        </label>
        <label class="row">
          <input name="regex" type="checkbox" defaultChecked={regex} /> RE2 pattern
        </label>
        <button class="button primary">Search</button>
      </form>
      {q ? <Results q={q} regex={regex} /> : <Suggestions />}
    </>
  );
}
