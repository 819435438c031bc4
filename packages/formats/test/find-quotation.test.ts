import { expect, test } from "vitest";
import { findQuotation } from "../src/text/index.ts";

const TEXT = `> Fire to **1,060 °C**, and don’t
> open the [kiln door](kiln.md) early.

<!-- page 2 -->
Add 15 g of salt (fine). Then run \`git add -A\`. O pa\u0303o descansa. 窑温不能太高。`;

test.for([
  ["Fire to 1,060 °C, and don't open the kiln door early.", TEXT.slice(2, TEXT.indexOf("\n\n"))],
  ['"add 15 g of salt (fine)"', "Add 15 g of salt (fine)."],
  ["Add 15 g … git add -A", "Add 15 g of salt (fine). Then run `git add -A`."],
  ["O pão descansa", "O pa\u0303o descansa."],
  ["窑温不能太高", "窑温不能太高。"],
  ["early. Add 15 g", "early.\n\n<!-- page 2 -->\nAdd 15 g"],
] as const)("%s is found whatever its form, and given as the text has it", ([quotation, found]) => {
  expect(findQuotation(TEXT, quotation)?.text).toBe(found);
});

test.for([
  "5 g of salt (fine)",
  "Fire to 1,06",
  "and do open the kiln door",
  "run git add A",
  "salt",
  "",
  "……",
  ".*.*.*.*.*.*",
])("%j is not found, since the text does not say it or it says too little", (quotation) =>
  expect(findQuotation(TEXT, quotation)).toBeUndefined(),
);
