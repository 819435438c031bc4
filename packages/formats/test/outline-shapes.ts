import { readFileSync } from "node:fs";
import { fixture } from "@dogear/testing/course-files";

export const sample = (name: string) => readFileSync(fixture(`${name}/curriculum.yaml`), "utf8");

export const COMMENTED = `# A garden course
total_lessons: 3
total_modules: 2
modules:
  # about Soil
  - id: m1 # first
    title: 'Soil'
    lesson_count: 2
    lessons:
    # about Clay
    - id: m1-l1
      order: 1
      title: Clay # heavy
      goal: |
        Dig it.
        # not a comment

    - id: m1-l2
      order: 2
      title: Sand
      hours: 1.1
      prerequisites: [m1-l1, A sieve]
      # more on Sand

  # about Seeds
  - id: m2
    title: 'Seeds'
    prerequisites: [m1]
    lesson_count: 1
    lessons:
    - id: m2-l1
      order: 1
      title: Sowing
      previous: m1-l2

quizzes:
  - { title: Final, lessons: [m1-l1, m2-l1] }
`;

const MODULES = "modules:\n  - {id: 1, title: Soil}\n  - {id: 2, title: Seeds}\n";

/** One curriculum for each way of writing one. */
export const SHAPES: Record<string, string> = {
  ...Object.fromEntries(
    ["template", "several-documents", "unquoted-ids", "wrong-total", "counts-only"].map((name) => [
      name,
      sample(`curricula/${name}`),
    ]),
  ),
  "pao-em-casa": sample("pao-em-casa"),
  commented: COMMENTED,
  "CRLF, a byte-order mark and no last line end": `\ufeff${COMMENTED.trimEnd().replaceAll("\n", "\r\n")}`,
  "a code fence": `\`\`\`yaml\n${COMMENTED}\`\`\`\n`,
  "plain strings":
    "modules:\n  - title: Soil\n    lessons:\n      - Clay, wet\n      - Sand: the basics\n  - title: Seeds\n    lessons: [Sowing]\n",
  "numbered strings":
    "modules:\n  - title: Soil\n    lessons:\n      - 1.1 Clay\n      - 1.2 Sand\n  - title: Seeds\n    lessons:\n      - 2.1 Sowing\n",
  "one line": "modules: [{title: Soil, lessons: [Clay, Sand]}, {title: Seeds, lessons: [Sowing]}]",
  "keyed by id":
    "modules:\n  m1:\n    title: Soil\n    lessons:\n      1.1: Clay\n      1.2:\n        title: Sand\n  m2:\n    title: Seeds\n    lessons:\n      2.1: Sowing\n",
  "keyed by title": "modules:\n  Soil:\n    - Clay\n    - Sand\n  Seeds:\n    - Sowing\n",
  "numbered keys":
    "title: T\nmodule_1:\n  title: Soil\n  lessons: [Clay, Sand]\nmodule_2:\n  title: Seeds\n  lessons: [Sowing]\nlevel: easy\n",
  "a bare list":
    "- module: Soil\n  lessons:\n    - lesson: Clay\n    - lesson: Sand\n- module: Seeds\n  lessons:\n    - lesson: Sowing\n",
  days: "weeks:\n  - week: 1\n    theme: Soil\n    lessons:\n      - {id: day_1, title: Clay}\n      - {id: day_2, title: Sand}\n  - week: 2\n    theme: Seeds\n    lessons:\n      - {id: day_3, title: Sowing}\n",
  "ids that restart":
    "modules:\n  - title: Soil\n    lessons: [{id: 1, title: Clay}, {id: 2, title: Sand}]\n  - title: Seeds\n    lessons: [{id: 1, title: Sowing}]\n",
  "ids that are words":
    "modules:\n  - id: soil\n    title: Soil\n    lessons:\n      - {id: clay, title: Clay}\n      - {id: sand, title: Sand, requires: [clay]}\n",
  "brackets over several lines":
    "modules:\n  - title: Soil\n    lessons: [\n      # about Clay\n      {id: 1.1, title: Clay}, # heavy\n      {id: 1.2, title: Sand}\n    ]\n",
  JSON: JSON.stringify(
    {
      modules: [
        {
          id: 1,
          title: "Soil",
          lessons: [
            { id: "1.1", title: "Clay" },
            { id: "1.2", title: "Sand" },
          ],
        },
      ],
    },
    null,
    2,
  ),
  "sections below modules":
    "modules:\n  - title: Soil\n    sections:\n      - title: A\n        lessons: [Clay]\n      - title: B\n        lessons: [Sand]\n  - title: Seeds\n    lessons: [Sowing]\n",
  "a flat list out of order": `${MODULES}lessons:\n  - {title: Sowing, moduleId: 2}\n  - {title: Clay, module: 1}\n  - {title: Sand, module: m1}\n`,
  "a flat list placed by its ids": `${MODULES}lessons:\n  1.1: Clay\n  1.2: Sand\n\n  2.1: Sowing\n`,
  "a flat list placed by counts":
    "modules: [{title: Soil, lessons: 2}, {title: Seeds, lessons: 1}]\nlessons: [Clay, Sand, Sowing]\n",
  "a flat list that names its modules":
    "lessons:\n  - {title: Clay, module: Soil}\n  - {title: Sand, module: Soil}\n  - {title: Sowing, module: Seeds}\n",
  "a flat list alone": "title: Garden\nlessons:\n  - Clay\n  - Sand\n",
  "a flat list of titled entries":
    "curriculum:\n  - id: clay\n    title: Clay\n    objectives: [Dig]\n  - id: sand\n    title: Sand\n",
  "chapters beside a learner's habits":
    "student:\n  level: new\n  prefers: [photos]\nchapters:\n  - 01-Soil\n  - 02-Seeds\n",
  "a list that the file names":
    "outline_from: units\nmodules: [{title: Old, lessons: [Rock]}]\nunits:\n  - title: Soil\n    lessons: [Clay, Sand]\n",
  "modules that point at a flat list":
    "modules:\n  - {title: Soil, lessons: [1.1, 1.2]}\n  - {title: Seeds, lessons: [2.1]}\nlessons:\n  1.1: Clay\n  1.2: Sand\n  2.1: Sowing\n",
  "a document for each module":
    "title: Soil\nlessons: [Clay, Sand]\n---\n# about Seeds\ntitle: Seeds\nlessons: [Sowing]\n",
};
