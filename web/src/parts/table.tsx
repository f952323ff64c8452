import type { ComponentChildren } from "preact";
import { count } from "../lib/format";
import { useKept } from "../lib/kept";
import { Nothing } from "./layout";

export interface Column<T> {
  title: string;
  cell: (row: T) => ComponentChildren;
  /** `main` and `wide` share the spare width, and on a phone each has a line to itself. */
  kind?: "main" | "wide" | "number";
}

export function More({ shown, total, more }: { shown: number; total: number; more?: () => void }) {
  if (!more) return null;
  return (
    <div class="more">
      <span class="muted small">
        {count(shown)} of {count(total)}
      </span>
      <button class="button" onClick={more}>
        Show more
      </button>
    </div>
  );
}

/** The first rows of a long list, and the button that shows further ones. */
export function useFirstRows<T>(rows: T[], first: number): [T[], ComponentChildren] {
  const [limit, setLimit] = useKept(`rows after ${first}`, first);
  const more = rows.length > limit ? () => setLimit(limit + 100) : undefined;
  return [rows.slice(0, limit), <More shown={limit} total={rows.length} more={more} />];
}

export function Table<T>(props: { columns: Column<T>[]; rows: T[]; empty: string; first?: number }) {
  const { columns, empty } = props;
  const [rows, more] = useFirstRows(props.rows, props.first ?? Infinity);
  if (rows.length === 0) return <Nothing>{empty}</Nothing>;
  return (
    <>
      <table class="table">
        <thead>
          <tr>
            {columns.map(({ title, kind }) => (
              <th scope="col" class={kind}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {columns.map(({ title, kind, cell }) => (
                <td class={kind} data-title={title}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}
