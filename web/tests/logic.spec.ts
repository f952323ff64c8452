import { expect, test } from "@playwright/test";
import { toCsv } from "../src/lib/csv";
import { direction } from "../src/lib/direction";
import { duration, percent } from "../src/lib/format";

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
  expect([45, 3569, 3590, 5400, 360_000].map(duration)).toEqual(["45 s", "59 min", "1 h", "1.5 h", "100 h"]);
});
