import { createContext } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type { Schemas } from "../lib/api";
import { plural } from "../lib/format";
import { remember, remembered, useKept } from "../lib/kept";
import { endScrollRestoration } from "../lib/visits";
import { SignatureLink } from "./signature-link";

type Line = Omit<Schemas["MarkedLog"][number], "line"> & { line: number | null };

/** The line that the address names. Where the kept log has it, the evidence does not mark it a second time. */
export const SoughtLine = createContext<{ line?: number; isKept?: boolean }>({});

/** Only once in a visit, since after Back the reader wants to be where they were. */
function bringIntoView(row: HTMLElement, line: number) {
  if (remembered("line in view") === line) return;
  remember("line in view", line);
  row.scrollIntoView({ block: "center" });
  endScrollRestoration();
}

const linesBefore = 8;
const linesAfter = 4;

function Row({ line: { line, text, mark, signature }, isSought }: { line: Line; isSought: boolean }) {
  const name = mark === "cause" && !signature ? "likeliest line" : mark?.replace("-", " ");
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isSought && row.current && line) bringIntoView(row.current, line);
  }, [isSought]);
  return (
    <div ref={row} class={`log-line ${mark ?? ""}`} aria-current={isSought ? "location" : undefined}>
      <span class="log-number">{line}</span>
      <span class="log-text">{isSought ? <mark>{text}</mark> : text}</span>
      {name && (
        <span class="log-mark">
          {signature ? <SignatureLink id={signature}>{name}</SignatureLink> : name}
        </span>
      )}
    </div>
  );
}

/** Lines far from any mark are folded until the reader opens them, unless all are quoted as evidence. */
export function Log({ lines, isQuoted }: { lines: Line[]; isQuoted?: boolean }) {
  const [opened, setOpened] = useKept<number[]>("opened lines", []);
  const sought = useContext(SoughtLine);
  const isSought = ({ line }: Line) => line === sought.line && !(isQuoted && sought.isKept);
  const anchors = lines
    .filter((line) => line.mark ?? (isSought(line) || line === lines.at(-1)))
    .map(({ line }) => line ?? 0);
  const context = Array.from({ length: linesBefore + 1 + linesAfter }, (_, index) => index - linesBefore);
  const nearAnchors = new Set(anchors.flatMap((anchor) => context.map((offset) => anchor + offset)));
  const isNear = (number: number) => isQuoted ?? nearAnchors.has(number);

  const runs: { start: number; isNear: boolean; lines: Line[] }[] = [];
  lines.forEach((line, index) => {
    const near = isNear(line.line ?? 0);
    const run = runs.at(-1);
    if (run?.isNear === near) run.lines.push(line);
    else runs.push({ start: index, isNear: near, lines: [line] });
  });

  const row = (line: Line, index: number) => {
    const missing = (line.line ?? 0) - (lines[index - 1]?.line ?? Infinity) - 1;
    return (
      <>
        {missing > 0 && (
          <div class="log-gap">{`${plural(missing, "line")} ${isQuoted ? "between" : "not kept"}`}</div>
        )}
        <Row line={line} isSought={isSought(line)} />
      </>
    );
  };
  return (
    <div class="log">
      {runs.map((run) =>
        run.isNear || run.lines.length < 4 || opened.includes(run.start) ? (
          run.lines.map((line, offset) => row(line, run.start + offset))
        ) : (
          <button class="log-gap" onClick={() => setOpened([...opened, run.start])}>
            Show {plural(run.lines.length, "more line")}
          </button>
        ),
      )}
    </div>
  );
}

/** Only the lines that a failure quotes. */
export function Evidence({ failure: { evidence, cause } }: { failure: Schemas["Cause"] }) {
  const lines = evidence.map((line) => ({
    ...line,
    ...(line.line === cause?.line
      ? { mark: "cause" as const, signature: cause.signature }
      : { mark: null, signature: null }),
  }));
  return lines.length > 0 ? <Log lines={lines} isQuoted /> : null;
}
