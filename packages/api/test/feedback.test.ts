import { createCourse } from "@dogear/course";
import { FILE_TYPES } from "@dogear/export/formats";
import { courseFiles } from "@dogear/testing/course-files";
import { expect } from "vitest";
import { listen, test } from "./site.ts";

test("a viewer's comment reaches open pages and the export's review, is kept as typed, and changes no byte of any export", async ({
  site,
}) => {
  const files = { ...courseFiles([1]), "lessons/1.1-technique-1.md": "# Technique 1\n\nWeigh the flour.\n" };
  const folder = Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  const { slug } = await createCourse(site.db, "the operator", { name: "bread", folder });
  const viewer = await site.join("viewer");
  const get = (path: string) => viewer.fetch(`/api/v1/courses/${slug}/${path}`);
  const exports = () =>
    Promise.all(Object.keys(FILE_TYPES).map(async (format) => (await get(`export?format=${format}`)).text()));
  const before = await exports();
  const stream = listen(await get("events"));
  await stream.until('"feedbackVersion":0');

  const [{ documentId }] = (await (await get("feedback")).json()).documents;
  const comment = (text: string, quote = "flour") =>
    viewer.call("feedback.comment", {
      slug,
      documentId,
      text,
      anchor: { kind: "passage", quote, prefix: "", suffix: "" },
    });
  for (const refused of [comment(" \n"), comment("x".repeat(5001)), comment("Why?", " ")])
    expect((await refused).status).toBe(400);
  expect((await comment("<b>Which</b> '; -- \0\ud800", "the\0flour")).status).toBe(200);
  await stream.until('"feedbackVersion":1');

  expect((await (await get("comments")).json()).threads).toMatchObject([
    { quote: "the flour", comments: [{ text: "<b>Which</b> '; -- \uFFFD\uFFFD" }] },
  ]);
  expect((await (await get("export/review?format=html")).json()).signOff).toEqual({
    begun: false,
    unsigned: ["Lesson 1.1"],
    commented: ["Lesson 1.1"],
  });
  expect(await exports()).toEqual(before);
  expect(await site.audit()).toContain("viewer@example.org in the dashboard: commented bread");
  await viewer.call("signOut");
  await stream.ended();
});
