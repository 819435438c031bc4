import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { stringify } from "yaml";

export type Files = Record<string, string | Uint8Array>;

export async function writeFiles(root: string, files: Files): Promise<void> {
  await mkdir(root, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), content);
  }
}

/** The text of every plain file under `root`, by path, in order. */
export async function readFiles(root: string): Promise<Record<string, string>> {
  const entries = await readdir(root, { recursive: true, withFileTypes: true });
  const paths = entries.filter((each) => each.isFile()).map((each) => join(each.parentPath, each.name));
  const files: Record<string, string> = {};
  for (const path of paths.sort()) files[relative(root, path)] = await readFile(path, "utf8");
  return files;
}

export function asUpload(files: Files) {
  return Object.entries(files).map(([path, content]) => ({ path, bytes: Buffer.from(content) }));
}

/** Lesson titles, by the title of their module. */
export type Outline = Record<string, string[]>;

/** Modules and lessons are numbered by their places. */
export function curriculum(outline: Outline): string {
  return stringify({
    title: "Clay",
    modules: Object.entries(outline).map(([title, lessons], module) => ({
      id: module + 1,
      title,
      lessons: lessons.map((title, index) => ({ id: `${module + 1}.${index + 1}`, title })),
    })),
  });
}

export const BRIEF = `# Brief: Clay

## Basics
A short course in making pots by hand.

## Audience
Adults who have never touched clay.

## Content and pedagogy
Every lesson ends at the table.

## Voice
Calm and plain.

## Commercial
Price: $40.
`;

export const OUTLINE = { Shaping: ["Wedging", "Pinching"], Firing: ["Drying", "Glazing"] };

export const CLAY = { "COURSE-BRIEF.md": BRIEF, "curriculum.yaml": curriculum(OUTLINE) };

export const WEDGING = "lessons/1.1-wedging.md";
export const PINCHING = "lessons/1.2-pinching.md";
export const DRYING = "lessons/2.1-drying.md";
export const GLAZING = "lessons/2.2-glazing.md";

export const TRANSCRIPTS = {
  "sources/day-1.txt": "Today we wedge the clay, folding it forty times to press out the air.\n",
  "sources/day-2.srt": "1\n00:00:01,000 --> 00:00:04,000\nA pot must be bone dry before the kiln.\n",
};
