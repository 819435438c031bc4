import { fileURLToPath } from "node:url";
import { fixture } from "@dogear/testing/course-files";
import { type Zippable, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import type { CourseFile } from "../src/archive/course-file.ts";
import { LIMITS } from "../src/limits.ts";
import { scanFolder } from "../src/scan/list-folder.ts";
import { readUpload } from "../src/scan/read-upload.ts";

const clean = (await scanFolder(fileURLToPath(fixture("pao-em-casa")))).files;
const TEXT = Buffer.from("text");
/** Offsets in an entry's record in the central directory. */
const RECORD = { flags: 8, method: 10, checksum: 16, size: 24, name: 46 };

const loose = (...paths: string[]) => paths.map((path) => ({ path, bytes: TEXT }));
const inside = (folder: string, files: CourseFile[]) =>
  files.map((file) => ({ ...file, path: folder + file.path }));
const pathsOf = async (files: CourseFile[]) => (await readUpload(files)).files.map(({ path }) => path);

function zip(files: CourseFile[], path = "course.zip", more: Zippable = {}): CourseFile {
  return {
    path,
    bytes: zipSync({ ...Object.fromEntries(files.map((file) => [file.path, file.bytes])), ...more }),
  };
}

function patched({ path, bytes }: CourseFile, patch: (record: Buffer) => void): CourseFile {
  const copy = Buffer.from(bytes);
  for (let at = copy.indexOf("PK\x01\x02"); at >= 0; at = copy.indexOf("PK\x01\x02", at + 1))
    patch(copy.subarray(at));
  return { path, bytes: copy };
}

async function expectRefusal(files: CourseFile[], code: string, named: string): Promise<void> {
  await expect(readUpload(files)).rejects.toMatchObject({
    kind: "bad-input",
    code,
    message: expect.stringContaining(named),
  });
}

describe("what is uploaded becomes the clean folder", () => {
  const litter = loose(
    "pao/.DS_Store",
    "pao/.git/HEAD",
    "pao/.env",
    "pao/.state/lock",
    "__MACOSX/pao/._a.md",
  );
  const backslashed = inside("pao/", clean).map((file) => ({
    ...file,
    path: file.path.replaceAll("/", "\\"),
  }));

  test.each([
    ["loose files", clean.toReversed(), undefined],
    ["a folder", [...inside("pao/", clean), ...litter], "pao"],
    ["a flat zip", [zip(inside("./", clean), "COURSE.ZIP")], undefined],
    ["a zip from macOS", [zip([...inside("pao/", clean), ...litter], "a.zip", { "pao/empty": {} })], "pao"],
    ["a zip from Windows", [zip(backslashed)], "pao"],
    ["a zip with several wrappers", [zip(inside("Documents/courses/pao/", clean))], "pao"],
    ["a course called Aulas", inside("Aulas/", clean), "Aulas"],
    ["a zip beside loose files", [zip(inside("pao/", clean.slice(1))), ...clean.slice(0, 1)], "pao"],
  ])("%s", async (_, files, name) => {
    const { barred, warnings, ...upload } = await readUpload(files);
    expect(upload).toEqual({ files: clean, name, tooLarge: [] });
    expect(barred.filter(({ path }) => path !== ".env")).toEqual([]);
    expect(warnings).toHaveLength(barred.length);
  });

  test.each([
    "lessons/1.1-a.md",
    "Sources/a.pdf",
    "sources/curriculum.yaml",
    "modulo-1/aula-1.md",
    ".state/a.yaml",
  ])("the folder of %s is no wrapper", async (path) => {
    expect(await pathsOf(loose(path))).toEqual([path]);
    expect(await pathsOf([zip(loose(`course/${path}`))])).toEqual([path]);
  });

  test("several zips of material keep their folders", async () => {
    const zips = [zip(loose("bread/intro.md"), "1.zip"), zip(loose("cake/intro.md"), "2.zip")];
    expect(await pathsOf(zips)).toEqual(["bread/intro.md", "cake/intro.md"]);
  });

  test("a zip inside a folder or a zip stays a file", async () => {
    const files = loose("pao/backup.zip", "pao/resources/starter.zip");
    for (const upload of [await readUpload(files), await readUpload([zip(files)])]) {
      expect(upload.files).toEqual(loose("backup.zip", "resources/starter.zip"));
      expect(upload.warnings).toEqual([expect.stringContaining("backup.zip was kept, but not unpacked")]);
    }
  });

  test("names come out composed, from UTF-8 that is not marked and from a DOS code page", async () => {
    const unmarked = patched(zip(loose("pa\u0303o.md")), (record) => record.writeUInt16LE(0, RECORD.flags));
    const legacy = patched(zip(loose("p?o.md")), (record) => record.writeUInt8(0xc6, RECORD.name + 1));
    expect(await pathsOf([unmarked])).toEqual(["pão.md"]);
    expect(await pathsOf([legacy])).toEqual(["pão.md"]);
  });

  test("an upload of nothing but litter says so", async () => {
    expect((await readUpload(loose(".DS_Store"))).warnings).toEqual([
      expect.stringContaining("no course files"),
    ]);
  });
});

describe("what is refused", () => {
  test.each([
    "../a.md",
    "a/../../b.md",
    "..\\a.md",
    "/a.md",
    "\\\\host\\a.md",
    "C:\\a.md",
    "./c:a.md",
    "a/.. /b.md",
    "a\0.md",
  ])("the path %j, loose or zipped", async (path) => {
    await expectRefusal(loose(path), "unsafe-path", JSON.stringify(path).slice(-5));
    await expectRefusal([zip(loose(path))], "unsafe-path", "in course.zip");
  });

  test("a drive letter that only a wrapper hides", async () => {
    await expectRefusal(loose("pao/C:/a.md", "pao/b.md"), "unsafe-path", "C:/a.md");
  });

  test("a link, unless it is among litter", async () => {
    const withLink = (path: string) =>
      zip(loose("a.md"), "a.zip", { [path]: [TEXT, { os: 3, attrs: 0o120777 << 16 }] });
    await expectRefusal([withLink("lessons/b.md")], "unsafe-path", "lessons/b.md");
    expect(await pathsOf([withLink("node_modules/.bin/x")])).toEqual(["a.md"]);
  });

  test("two things with one path", async () => {
    await expectRefusal([zip(loose("pão.md", "pa\u0303o.md"))], "duplicate-path", "pão.md");
    await expectRefusal([zip(loose("a.md")), ...loose("a.md")], "duplicate-path", "a.md in course.zip");
    await expectRefusal(loose("a", "a.md", "a/b.md"), "duplicate-path", "a/b.md");
  });

  test.each([
    ["a password", RECORD.flags, 1, "encrypted-zip"],
    ["an unknown compression", RECORD.method, 14, "unsupported-zip"],
    ["a wrong checksum", RECORD.checksum, 0, "corrupt-zip"],
    ["less than it declares", RECORD.size, 99, "corrupt-zip"],
  ])("an entry with %s", async (_, offset, value, code) => {
    const file = patched(zip(loose("a.md")), (record) => record.writeUInt16LE(value, offset));
    await expectRefusal([file], code, "a.md in course.zip");
  });

  test("a zip that is cut short, empty, or damaged inside", async () => {
    const { path, bytes } = zip(clean);
    for (const broken of [bytes.slice(0, -30), new Uint8Array(), bytes.slice().fill(0xff, 70, 120)]) {
      await expectRefusal([{ path, bytes: broken }], "corrupt-zip", "course.zip");
    }
  });

  test("a bomb, whether or not it declares its size", async () => {
    const bomb = zip([{ path: "a.md", bytes: new Uint8Array(LIMITS.fileBytes + 1) }]);
    expect(await readUpload([bomb])).toMatchObject({
      files: [],
      warnings: [expect.stringContaining("a.md (51 MB)")],
    });
    await expectRefusal(
      [patched(bomb, (record) => record.writeUInt32LE(9, RECORD.size))],
      "corrupt-zip",
      "a.md",
    );
  });

  test("too much or too many in all, before anything is inflated", async () => {
    const numbered = (length: number) => loose(...Array.from({ length }, (_, at) => `${at}.md`));
    const large = patched(zip(numbered(550)), (record) => record.writeUInt32LE(1_000_000, RECORD.size));
    await expectRefusal([large], "folder-too-large", "500 MB");
    await expectRefusal(numbered(LIMITS.files + 1), "too-many-files", "20,000");
  });
});

describe("zips as other programs make them", () => {
  test("a name in an unknown code page is pointed out, and half a character starts no folder", async () => {
    const japanese = patched(zip(loose("sources/??.md")), (record) =>
      record.writeUInt16BE(0x955c, RECORD.name + 8),
    );
    const { files, warnings } = await readUpload([japanese]);
    expect(files.map(({ path }) => path)).toEqual(["sources/ò_.md"]);
    expect(warnings).toEqual([expect.stringContaining("Western European: sources/ò_.md")]);
  });

  test("a folder that is marked only by its attribute is no file", async () => {
    const marked = zip(loose("lessons/a.md"), "a.zip", { lessons: [new Uint8Array(), { attrs: 0x10 }] });
    expect(await pathsOf([marked])).toEqual(["lessons/a.md"]);
  });

  test("a course that is not alone in the zip is pointed out", async () => {
    const { warnings } = await readUpload([zip([...inside("pao/", clean), ...loose("README.txt")])]);
    expect(warnings).toEqual([expect.stringContaining("pao/ looks like a course")]);
  });

  test("one that is cut short is told from a file that never was a zip", async () => {
    const { path, bytes } = zip(clean);
    await expectRefusal([{ path, bytes: bytes.subarray(0, 100) }], "corrupt-zip", "cut short");
    await expectRefusal(loose("page.zip"), "corrupt-zip", "not a zip file");
  });
});
