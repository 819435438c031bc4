/** A file or folder under `packages/testing/fixtures`. */
export function fixture(path: string): URL {
  return new URL(`../fixtures/${path}`, import.meta.url);
}

/** Lesson 12 is "Technique 12", so a request in the provider's log names its lesson. */
export function lessonTitleOf(number: number): string {
  return `Technique ${number}`;
}

export const VOICE = "Calm and practical, like a baker showing a friend. Short sentences.";

const BRIEF = `# Bread at home

## Basics

Baking good bread in an ordinary kitchen.

## Audience

Adults who cook, and have never baked a loaf.

## Content and pedagogy

Every lesson ends with something to bake that day.

## Voice

${VOICE}
`;

/** A brief and a curriculum with this many lessons in each module: by default, 22 in all. */
export function courseFiles(sizes = [4, 4, 5, 5, 4], titleOf = lessonTitleOf) {
  let written = 0;
  const modules = sizes.flatMap((size, index) => [
    `  - id: "${index + 1}"`,
    `    title: Part ${index + 1}`,
    "    lessons:",
    ...Array.from({ length: size }, (_, lesson) => [
      `      - id: "${index + 1}.${lesson + 1}"`,
      `        title: ${JSON.stringify(titleOf(++written))}`,
    ]).flat(),
  ]);
  return {
    "COURSE-BRIEF.md": BRIEF,
    "curriculum.yaml": `${["title: Bread at home", "modules:", ...modules].join("\n")}\n`,
  };
}
