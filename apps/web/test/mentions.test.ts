import { expect, test } from "vitest";
import { mentionAt, mentionsIn } from "../src/feedback/mentions.ts";

const [editor, chief, namesake] = [
  { id: "1", name: "Editor" },
  { id: "2", name: "Editor in chief" },
  { id: "3", name: "Editor" },
];
const team = [editor, chief, namesake];

test("a mention means the longest whole name, and of namesakes the one who was picked", () => {
  expect(mentionsIn("@Editor in chief, see this.", team, [])).toEqual(["2"]);
  expect(mentionsIn("Ask (@Editor).", team, [namesake])).toEqual(["3"]);
  expect(mentionsIn("@Editors, write to desk@Editor.example", team, [editor])).toEqual([]);
  expect(mentionAt("Ask @chi", team)).toEqual({ at: 4, matches: [chief] });
  expect(mentionAt("desk@", team)).toBeUndefined();
});
