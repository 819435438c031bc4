import { expect, test } from "vitest";
import { locateSelection } from "../src/revise/locate-selection.ts";

const LESSON = `# Wedging

Press it **hard**, as [the guide](https://example.org/guide) says. Then rest.

1. Cut the clay.
2. Slam it down.

Before all else, weigh the whole lump: $\\frac{m}{2}$ goes into each of the two bowls on the table.

Then rest.
`;

test.each([
  ["hard, as the guide", 0, "**hard**, as [the guide](https://example.org/guide)"],
  ["Cut the clay.\nSlam it down", 0, "Cut the clay.\n2. Slam it down."],
  [
    "Before all else, weigh the whole lump: 𝑚2 goes into each of the two bowls on the table.",
    0,
    LESSON.split("\n")[7],
  ],
])("a selection on the page is found in the Markdown: %s", (selected, share, text) => {
  expect(locateSelection(LESSON, selected, share)).toMatchObject({ text });
});

test("of two passages alike the nearer is taken, and words that are not there are not guessed at", () => {
  expect(locateSelection(LESSON, "Then rest.", 0.2)).toEqual({
    text: "Then rest.",
    at: LESSON.indexOf("Then rest"),
  });
  expect(locateSelection(LESSON, "Then rest.", 0.9)).toEqual({
    text: "Then rest.",
    at: LESSON.lastIndexOf("Then rest"),
  });
  for (const selected of ["Glaze it.", "…"]) expect(locateSelection(LESSON, selected, 0)).toBe("lost");
});
