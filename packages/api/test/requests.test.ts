import { randomBytes } from "node:crypto";
import { mkdtemp, rmdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, vi } from "vitest";
import { refusalOf } from "../src/guard-request.ts";
import { route, test, type Visitor } from "./site.ts";

const CURRICULUM = "modules:\n  - { id: 1, title: Shaping, lessons: [{ id: '1.1', title: Wedging }] }\n";

/** Sends a form as a browser does. `files` are by field, and then by path. */
async function upload(
  { dashboard, headers: { "content-type": _, ...headers } }: Visitor,
  fields: Record<string, string>,
  files: Record<string, Record<string, string | Uint8Array>> = {},
) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  for (const [field, contents] of Object.entries(files)) {
    for (const [path, text] of Object.entries(contents)) body.append(field, new File([text], path));
  }
  const url = `http://${headers.host}/api/trpc/files.upload`;
  const response = await route(dashboard, new Request(url, { method: "POST", headers, body }));
  return { status: response.status, ...((await response.json()) as object) };
}

describe("the request guard", () => {
  const refusal = (headers: Record<string, string>, publicUrl?: string) =>
    refusalOf(new Headers(headers), { host: undefined, publicUrl });

  test("it lets in the dashboard's own pages, and scripts, at any of its own names", () => {
    for (const host of ["localhost:3000", "127.0.0.1:3000", "[::1]:3000"]) {
      expect(refusal({ host })).toBeUndefined();
      expect(refusal({ host, origin: `http://${host}`, "sec-fetch-site": "same-origin" })).toBeUndefined();
    }
    const published = "https://courses.example";
    expect(refusal({ host: "courses.example", origin: published }, published)).toBeUndefined();
    expect(refusal({ host: "127.0.0.1:3000", origin: published }, published)).toBeUndefined();
  });

  test("it refuses another origin, even one that differs only by its port", () => {
    for (const origin of ["https://other.example", "http://localhost:4000", "null"]) {
      expect(refusal({ host: "localhost:3000", origin })).toContain("other sites");
    }
    expect(refusal({ host: "localhost:3000", "sec-fetch-site": "cross-site" })).toContain("other sites");
  });

  test("it refuses a name that was rebound to it, although the origin then matches", () => {
    for (const host of ["rebound.example:3000", "localhost.example", "127.0.0.1.example", ""]) {
      expect(refusal({ host, origin: `http://${host}` })).toContain("DOGEAR_URL");
    }
  });
});

test("every error carries a message and a hint, and never a stack or a cause that is not for people", async ({
  site,
}) => {
  const editor = await site.join("editor");
  async function errorOf(name: string, input: unknown) {
    const response = await editor.fetch(`/api/trpc/${name}`, input);
    const text = await response.text();
    expect(text).not.toMatch(/stack|\.ts:\d|secret/);
    const { message, data } = JSON.parse(text).error;
    expect([message, data.hint]).toEqual([expect.stringMatching(/\w/), expect.stringMatching(/\w/)]);
    return `${response.status} ${data.reason}`;
  }

  await upload(editor, { name: "Clay" }, { folder: { "curriculum.yaml": CURRICULUM } });
  expect(await errorOf("course.get", { slug: "absent" })).toBe("404 course-not-found");
  expect(await errorOf("course.get", { slug: 7 })).toBe("400 bad-request");
  expect(await errorOf("course.absent", {})).toBe("404 bad-request");
  expect(await errorOf("run.start", { slug: "clay", token: "old" })).toBe("412 plan-changed");
  vi.spyOn(site.dashboard.services, "model").mockRejectedValue(new Error("a secret detail"));
  expect(await errorOf("course.get", { slug: "clay" })).toBe("500 unexpected");
});

describe("an upload", () => {
  const pathsOf = async (visitor: Visitor, slug: string) =>
    ((await visitor.call("files.review", { slug })).data as { path: string }[]).map(({ path }) => path);

  test("it makes a course from a folder and material, and never merges with another unasked", async ({
    site,
  }) => {
    const editor = await site.join("editor");
    const files = {
      folder: { "Clay/curriculum.yaml": CURRICULUM, "Clay/sources/notes.txt": "Fold it." },
      material: { "notes.txt": "Dry it." },
    };
    expect(await upload(editor, {}, files)).toMatchObject({ result: { data: { slug: "clay" } } });
    expect(await upload(editor, {}, files)).toMatchObject({ result: { data: { slug: "clay-2" } } });

    await upload(editor, { slug: "clay" }, { material: { "kiln.md": "Fire it." } });
    const both = ["curriculum.yaml", "sources/notes-2.txt", "sources/notes.txt"];
    expect(await pathsOf(editor, "clay")).toEqual(both.toSpliced(1, 0, "sources/kiln.md"));
    expect(await pathsOf(editor, "clay-2")).toEqual(both);
  });

  test("it makes a course from a guided brief", async ({ site }) => {
    const editor = await site.join("editor");
    await upload(editor, { brief: JSON.stringify({ title: "Pão", sections: { audience: "Bakers." } }) });
    const { data } = await editor.call("course.get", { slug: "pao" });
    expect(data).toMatchObject({ title: "Pão", questions: [], brief: { exists: true } });
  });

  test("a bad one is refused, and nothing is stored", async ({ site }) => {
    const editor = await site.join("editor");
    const refused = [
      await upload(editor, {}),
      await upload(editor, { brief: "{" }),
      await upload(editor, { folder: "not a file" }),
      await upload(editor, {}, { folder: { "curriculum.yaml": "modules: [" } }),
    ];
    expect(refused.map(({ status }) => status)).toEqual([400, 400, 400, 400]);
    const huge = site.visitor({ ...editor.headers, "content-length": String(2 ** 30) });
    expect((await huge.call("files.upload")).reason).toBe("too-large");
    const form = { ...editor.headers, "content-type": "multipart/form-data; boundary=x" };
    const cut = '--x\r\nContent-Disposition: form-data; name="folder"; filename="a.md"\r\n\r\nHalf of';
    const url = `http://${editor.headers.host}/api/trpc/files.upload`;
    for (const body of [cut, "", "no form at all"])
      expect(
        (await route(site.dashboard, new Request(url, { method: "POST", headers: form, body }))).status,
      ).toBe(400);
    expect(await site.db.prisma.workspace.count()).toBe(0);
  });

  test("media goes in and comes out whole, what is too large is listed, and nothing stays on disk", async ({
    site,
  }) => {
    const editor = await site.join("editor");
    const spool = await mkdtemp(join(tmpdir(), "dogear-spool-"));
    vi.stubEnv("TMPDIR", spool);
    const [clip, picture] = [randomBytes(2_500_000), randomBytes(20_000)];
    const zip = zipSync(
      { "clay/curriculum.yaml": Buffer.from(CURRICULUM), "clay/clip.mp4": clip },
      { level: 1 },
    );
    const tooLarge = JSON.stringify([{ kind: "folder", path: "talk.mp4", size: 2 ** 31 }]);
    const made = await upload(
      editor,
      { tooLarge },
      { folder: { "clay.zip": zip, 'pão "1".png': picture, "empty.png": "" } },
    );
    vi.unstubAllEnvs();
    expect(made).toMatchObject({
      result: { data: { warnings: [expect.stringContaining("talk.mp4 (2048 MB)")] } },
    });
    await rmdir(spool);

    const exported = await editor.fetch("/api/v1/courses/clay/export?format=zip");
    const files = unzipSync(new Uint8Array(await exported.arrayBuffer()));
    expect([clip.equals(files["clip.mp4"]), picture.equals(files['pão "1".png'])]).toEqual([true, true]);
    expect(files["empty.png"]).toHaveLength(0);

    const { documentId, base } = (await editor.call("files.review", { slug: "clay" })).data[0];
    const version = await editor.fetch(
      `/api/v1/courses/clay/version?document=${documentId}&position=${base}`,
    );
    expect(clip.equals(Buffer.from(await version.arrayBuffer()))).toBe(true);
    await upload(editor, { name: "other" }, { folder: { "curriculum.yaml": CURRICULUM } });
    expect(
      (await editor.fetch(`/api/v1/courses/other/version?document=${documentId}&position=${base}`)).status,
    ).toBe(404);
  });
});
