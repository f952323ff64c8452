import { useEffect, useRef } from "preact/hooks";
import { allPages, call, type Schemas } from "../lib/api";
import { lineLink } from "../lib/failures";
import { currentPeriod, filters, inPeriod } from "../lib/filters";
import { count, date, dateAndTime, plural } from "../lib/format";
import { useScan } from "../lib/remote";
import { change, linkHere, parameter } from "../lib/route";
import { CsvButton } from "../parts/controls";
import { jobColumns, jobCsv } from "../parts/failure-list";
import { FilterBar } from "../parts/filter-bar";
import { Icon } from "../parts/icon";
import { Card, Loaded, Nothing, Notice, PageHead, Stat } from "../parts/layout";
import { ScanProgress } from "../parts/scan-progress";
import { Table } from "../parts/table";
import { WhereCard } from "../parts/where";

type Page = Schemas["Search"];
type Match = Schemas["LineMatch"];
type Sought = { q: string; regex: boolean; case: "match" | "ignore" };

const mostListed = 100;

const firstLine = (match: Match) => match.lines[0]?.line;

const columns = jobColumns<Match>(
  {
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
  },
  firstLine,
);

function csvRow(match: Match) {
  const [first] = match.lines;
  return {
    ...jobCsv(match),
    lines: match.count,
    line: first?.line,
    text: first && first.before + first.match + first.after,
  };
}

/** A page may count more than it lists, and the list must have no hole. */
function newestMatches(pages: Page[]): Match[] {
  const cut = pages.findIndex((page) => page.hits > page.matches.length);
  return pages.slice(0, cut < 0 ? undefined : cut + 1).flatMap((page) => page.matches);
}

function Seen({ name, match, doubt }: { name: string; match: Match; doubt?: string | false }) {
  return (
    <Stat name={name} value={<a href={lineLink(match, firstLine(match))}>{date(match.finished_at)}</a>}>
      {dateAndTime(match.finished_at)}
      {doubt && <p>{doubt}</p>}
    </Stat>
  );
}

/** It is the first time only where every older failure's log was read. */
function nameOfFirst(isReading: boolean, expiredBefore: number): string {
  if (isReading) return "Earliest yet";
  if (expiredBefore > 0) return "First in a kept log";
  return currentPeriod() === "all" ? "First seen" : "First in period";
}

function SinceWhen({ pages, totals }: { pages: Page[]; totals: Schemas["SearchTotals"] }) {
  const { hits, first, last, expired_before } = totals;
  const isReading = Boolean(pages.at(-1)?.next);
  return (
    <Card title="Since when">
      {first && last ? (
        <dl class="stats across">
          <Stat name="Failures with this line" value={count(hits)}>
            {inPeriod()}
          </Stat>
          <Seen
            name={nameOfFirst(isReading, expired_before)}
            match={first}
            doubt={
              expired_before > 0 &&
              `It may be older: no log is kept of ${plural(expired_before, "earlier failure")}.`
            }
          />
          <Seen name="Last seen" match={last} />
        </dl>
      ) : (
        <Nothing>
          {isReading
            ? "Nothing yet."
            : `No kept log has had such a line ${inPeriod()}. Times, process ids and hosts differ between runs, so try a part of the line without them.`}
        </Nothing>
      )}
      <ScanProgress pages={pages} />
    </Card>
  );
}

function Results({ sought }: { sought: Sought }) {
  const query = { ...filters(), ...sought };
  // Listing a match costs far more than counting it.
  let listed = 0;
  const remote = useScan(query, async (cursor, signal) => {
    const limit = Math.max(1, mostListed - listed);
    const page = await call("get", "search", { query: { ...query, totals: true, limit, cursor }, signal });
    listed += page.matches.length;
    return page;
  });
  const everyRow = async () => {
    const pages = await allPages((cursor) =>
      call("get", "search", { query: { ...query, limit: 1000, cursor } }),
    );
    return pages.flatMap((page) => page.matches).map(csvRow);
  };
  return (
    <Loaded remote={remote}>
      {(pages) => {
        const { totals, next, without_prefix } = pages.at(-1) ?? {};
        if (!totals) return null;
        const { hits, where } = totals;
        if (hits === 0 && !next && without_prefix) {
          return (
            <>
              <Notice tone="info" icon="info">
                No kept log has all of that text. These are the results for <code>{without_prefix}</code>
              </Notice>
              <Results sought={{ ...sought, q: without_prefix }} />
            </>
          );
        }
        const rows = newestMatches(pages);
        return (
          <>
            <SinceWhen pages={pages} totals={totals} />
            <WhereCard title="Where" about="Failures with this line" where={where} hits={hits} />
            {hits > 0 && (
              <Card
                title="Matches"
                about={
                  rows.length < hits
                    ? `The newest ${count(rows.length)} of ${count(hits)}; the CSV has all`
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

/** The field would join several lines into one, which no log holds. */
function pasteFirstLine(event: ClipboardEvent) {
  const lines =
    event.clipboardData
      ?.getData("text/plain")
      .trim()
      .split(/[\r\n]+/) ?? [];
  // A job's page puts each line's number on a line of its own.
  const first = lines.find((line) => /\p{L}/u.test(line));
  if (lines.length < 2 || !first) return;
  event.preventDefault();
  const field = event.currentTarget as HTMLInputElement;
  field.setRangeText(first, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
}

export function SearchPage() {
  const q = parameter("q");
  const regex = parameter("regex") === "true";
  const matchesCase = parameter("case") === "match";
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    change({
      q: (form.get("q") as string).trim(),
      regex: form.has("regex") ? "true" : "",
      case: form.has("case") ? "match" : "",
    });
  };
  // After Back, the fields follow the address.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.reset(), [q, regex, matchesCase]);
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
            onPaste={pasteFirstLine}
          />
        </label>
        <label class="row">
          <input name="case" type="checkbox" defaultChecked={matchesCase} /> Match case
        </label>
        <label class="row">
          <input name="regex" type="checkbox" defaultChecked={regex} /> RE2 pattern
        </label>
        <button class="button primary">Search</button>
      </form>
      {q ? <Results sought={{ q, regex, case: matchesCase ? "match" : "ignore" }} /> : <Suggestions />}
    </>
  );
}
