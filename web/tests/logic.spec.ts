import { expect, test } from "@playwright/test";
import { axisLabels } from "../src/lib/axis";
import { toCsv } from "../src/lib/csv";
import { direction } from "../src/lib/direction";
import { duration, percent } from "../src/lib/format";
import { readPeriod, startOf } from "../src/lib/period";

test("a spreadsheet reads each text as text, and each number as a number", () => {
  const cases: [string | number | null, string][] = [
    ["=1+1", `"'=1+1"`],
    ["  @SUM(A1)", `"'  @SUM(A1)"`],
    ["-np 4", `"'-np 4"`],
    ["a;+1", `"a;'+1"`],
    ["0012345", `"'0012345"`],
    ["123e456", `"'123e456"`],
    ["3-4", `"'3-4"`],
    ["TRUE", `"'TRUE"`],
    ['say "ä",\nthen', `"say ""ä"",\nthen"`],
    ["2026-08-07T05:36:10Z", `"2026-08-07T05:36:10Z"`],
    [-3, "-3"],
    [null, ""],
  ];
  for (const [value, field] of cases) expect(toCsv([{ value }])).toBe(`\uFEFF"value"\r\n${field}\r\n`);
});

test("CI is called better or worse only beyond chance", () => {
  const of1000 = (flakes: number) => ({ flakes, jobs: 1000 });
  expect(direction(of1000(20), of1000(50))).toBe("better");
  expect(direction(of1000(50), of1000(20))).toBe("worse");
  expect(direction(of1000(1), of1000(3))).toBe("steady");
  expect(direction(of1000(0), of1000(0))).toBe("steady");
  expect(direction({ flakes: 0, jobs: 3 }, { flakes: 2, jobs: 3 })).toBe("steady");
  expect(direction(of1000(5), { flakes: 0, jobs: 0 })).toBe("unknown");
  expect(direction(of1000(5), null)).toBe("unknown");
});

test("rounding hides no failure", () => {
  expect([0, 1 / 5000, 0.0234, 0.3].map(percent)).toEqual(["0%", "<0.1%", "2.3%", "30%"]);
  expect([0.99, 296 / 297, 1].map(percent)).toEqual(["99%", ">99%", "100%"]);
  expect([45, 3569, 3590, 5400, 360_000].map(duration)).toEqual(["45 s", "59 min", "1 h", "1.5 h", "100 h"]);
});

test("a period is any number of hours or days", () => {
  const read = (text: string) => {
    const period = readPeriod(text);
    return period && `${period.name} from ${startOf(period, Date.parse("2026-08-20T10:30:45Z"))}`;
  };
  expect(["14d", "2W", "36 hours", "1d", "1h", "999999999y"].map(read)).toEqual([
    "14 days from 2026-08-07T00:00:00Z",
    "14 days from 2026-08-07T00:00:00Z",
    "36 hours from 2026-08-18T23:00:00Z",
    "24 hours from 2026-08-19T11:00:00Z",
    "hour from 2026-08-20T09:30:00Z",
    "364,999,999,635 days from 1970-01-01T00:00:00Z",
  ]);
  for (const text of ["", "14", "0d", "-3d", "1.5d", "3m", "d"]) expect(read(text), text).toBeUndefined();
});

test("an axis by the hour names each day once, at its midnight", () => {
  const labels = (hours: number) => {
    const starts = Array.from({ length: hours }, (_, hour) =>
      new Date(Date.UTC(2020, 7, 1, 17 + hour)).toISOString(),
    );
    return axisLabels(starts, true).flatMap((label) => label?.text ?? []);
  };
  expect(labels(72)).toEqual(["Aug 2, 2020", "12:00", "Aug 3, 2020", "12:00", "Aug 4, 2020", "12:00"]);
  expect(labels(10)).toEqual(["18:00", "20:00", "22:00", "Aug 2, 2020", "02:00"]);
});
