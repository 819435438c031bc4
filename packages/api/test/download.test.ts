import { createCourse } from "@dogear/course";
import { illustratedCourse, png } from "@dogear/testing/illustrated-course";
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

test("a viewer is served the images that a lesson shows, and no other file under the name of one", async ({
  site,
}) => {
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" onload="go()"><script>go()</script><g/></svg>`;
  const files = { ...illustratedCourse(), "imagens/a.svg": drawing, "imagens/page.png": "<p>Hello</p>" };
  const folder = Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  await createCourse(site.db, "the operator", { name: "bread", folder });
  const pathOf = (link) =>
    `/api/v1/courses/bread/image?${new URLSearchParams({ from: "lessons/1.1-agua.md", link })}`;
  expect((await site.visitor().fetch(pathOf("../imagens/a.svg"))).status).toBe(401);

  const viewer = await site.join("viewer");
  const photo = await viewer.fetch(pathOf("../imagens/Miolo%20aberto.png"));
  expect(photo.headers.get("content-type")).toBe("image/png");
  expect(Buffer.from(await photo.arrayBuffer())).toEqual(png(480, 160));

  const drawn = await viewer.fetch(pathOf("imagens/a.svg"));
  expect(Object.fromEntries(drawn.headers)).toMatchObject({
    "content-type": "image/svg+xml",
    "content-disposition": expect.stringMatching(/^attachment;/),
  });
  expect(await drawn.text()).toMatch(/^<svg( xmlns[^ >]+)+><g><\/g><\/svg>$/);

  for (const link of ["../COURSE-BRIEF.md", "../imagens/page.png", "gone.png", ""])
    expect((await viewer.fetch(pathOf(link))).status).toBe(404);
});
