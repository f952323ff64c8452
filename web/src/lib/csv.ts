export type CsvRow = Record<string, string | number | boolean | null | undefined>;

// Where the list separator is a semicolon, a spreadsheet starts a cell after one, quoted or not.
const beforeFormula = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;
const numberOrDate = /^(?=[\s$(.]*\d[\d\s.,:/%)-]*(e[+-]?\d+)?$|(true|false)$)/i;

/** An apostrophe goes before text that a spreadsheet would run, or turn into a number or a date. */
function field(value: CsvRow[string]): string {
  if (typeof value !== "string") return String(value ?? "");
  return `"${value.replace(beforeFormula, "$1'").replace(numberOrDate, "'").replaceAll('"', '""')}"`;
}

/** RFC 4180, with the byte order mark by which Excel knows UTF-8. */
export function toCsv(rows: CsvRow[]): string {
  const names = Object.keys(rows[0] ?? {});
  const lines = [names, ...rows.map((row) => names.map((name) => row[name]))];
  return `\uFEFF${lines.map((line) => `${line.map(field).join(",")}\r\n`).join("")}`;
}
