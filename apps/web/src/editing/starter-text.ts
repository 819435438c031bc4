import { isMarkdown, type OpenDocument } from "@/document/open-document.ts";
import { AUDIENCE, OPTIONAL, TOPIC } from "@/new-course/brief-prompts.ts";

const LESSON = [
  "## Goal",
  "## Where you stand",
  "## Steps",
  "### 1.",
  "### 2.",
  "## Reflect",
  "## Review",
  "## Your two-minute action",
];

/** The headings of a document that has no text yet, so that nobody begins on a blank page. */
export function starterText(doc: OpenDocument, courseTitle: string): string {
  if (doc.kind === "curriculum") {
    return `title: ${JSON.stringify(courseTitle)}\nmodules:\n  - title: "The first module"\n    lessons:\n      - title: "The first lesson"\n`;
  }
  if (!isMarkdown(doc)) return "";
  const lines =
    doc.kind === "brief"
      ? [
          `# Brief: ${courseTitle}`,
          ...[TOPIC, AUDIENCE, ...OPTIONAL].map(({ name }, index) => `## ${index + 1}. ${name}`),
        ]
      : [`# ${doc.title}`, ...(doc.kind === "lesson" ? LESSON : [])];
  return `${lines.join("\n\n")}\n\n`;
}
