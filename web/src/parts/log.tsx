import { useState } from "preact/hooks";
import type { Schemas } from "../lib/api";
import { plural } from "../lib/format";
import { link } from "../lib/route";

type Line = Omit<Schemas["MarkedLog"][number], "line"> & { line: number | null };

const linesBefore = 8;
const linesAfter = 4;

function Row({ line: { line, text, mark, signature } }: { line: Line }) {
  const name = mark?.replace("-", " ");
  return (
    <div class={`log-line ${mark ?? ""}`}>
      <span class="log-number">{line}</span>
      <span class="log-text">{text}</span>
      {name && (
        <span class="log-mark">
          {signature ? (
            <a href={link(["catalog", signature])} title={signature}>
              {name}
            </a>
          ) : (
            name
          )}
        </span>
      )}
    </div>
  );
}

/** Lines far from any mark are folded, until the reader opens them. */
export function Log({ lines, gap = "not kept" }: { lines: Line[]; gap?: string }) {
  const [opened, setOpened] = useState<number[]>([]);
  const isNear = (index: number) =>
    index >= lines.length - linesAfter ||
    lines.slice(Math.max(0, index - linesAfter), index + linesBefore + 1).some((line) => line.mark);

  const runs: { start: number; isNear: boolean; lines: Line[] }[] = [];
  lines.forEach((line, index) => {
    const near = isNear(index);
    const run = runs.at(-1);
    if (run?.isNear === near) run.lines.push(line);
    else runs.push({ start: index, isNear: near, lines: [line] });
  });

  const row = (line: Line, index: number) => {
    const missing = (line.line ?? 0) - (lines[index - 1]?.line ?? Infinity) - 1;
    return (
      <>
        {missing > 0 && <div class="log-gap">{`${plural(missing, "line")} ${gap}`}</div>}
        <Row line={line} />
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

/** Only the lines that a diagnosis quotes. */
export function Evidence({ diagnosis: { evidence, cause } }: { diagnosis: Schemas["Diagnosis"] }) {
  const lines = evidence.map((line) => ({
    ...line,
    mark: line.line === cause?.line ? ("cause" as const) : null,
    signature: null,
  }));
  return lines.length > 0 ? <Log lines={lines} gap="between" /> : null;
}
