import { createCourse } from "@dogear/course";
import { illustratedCourse } from "@dogear/testing/illustrated-course";
import { expect } from "vitest";
import { test } from "./site.ts";

test("a viewer reviews and downloads an export, under a name that is safe in a header", async ({ site }) => {
  const folder = Object.entries(illustratedCourse()).map(([path, text]) => ({
    path,
    bytes: Buffer.from(text),
  }));
  const { slug } = await createCourse(site.db, "the operator", { name: '"パン"\r\nx: y', folder });
  const path = `/api/v1/courses/${encodeURIComponent(slug)}/export`;
  expect((await site.visitor().fetch(`${path}?format=zip`)).status).toBe(401);

  const viewer = await site.join("viewer");
  const review = await (await viewer.fetch(`${path}/review?format=epub`)).json();
  expect(review).toMatchObject({
    complete: true,
    labels: "Portuguese",
    notes: [expect.stringContaining("on the web")],
  });
  const response = await viewer.fetch(`${path}?format=epub`);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "application/epub+zip",
    "content-disposition": `attachment; filename="__-x-y.epub"; filename*=UTF-8''%E3%83%91%E3%83%B3-x-y.epub`,
  });
  expect(Buffer.from(await response.arrayBuffer()).toString("latin1", 30, 58)).toBe(
    "mimetypeapplication/epub+zip",
  );

  for (const query of ["", "?format=folder", "?format=html&language=Elvish"])
    expect((await viewer.fetch(path + query)).status).toBe(400);
  expect((await viewer.fetch("/api/v1/courses/nothing/export?format=zip")).status).toBe(404);
});
