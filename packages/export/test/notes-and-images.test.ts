import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { addImage, listImages, reviewFiles, saveText } from "@dogear/course";
import { linkedImage } from "@dogear/course/images";
import { prepareExport } from "@dogear/export";
import { png, SECRET } from "@dogear/testing/illustrated-course";
import { expect } from "vitest";
import { exported, textsIn } from "../../course/test/support/exports.ts";
import { CLAY, DRYING, WEDGING } from "../../course/test/support/files.ts";
import { test } from "../../course/test/support/studio.ts";
import { AWKWARD_LESSON } from "./support/awkward-lesson.ts";

/** All that an export holds, with its embedded images decoded. */
async function contentsOf(course, format) {
  const { bytes, notes } = await exported(course, format, "en");
  const all = format === "html" ? bytes.toString() : Object.values(textsIn(bytes)).join("\n");
  const images = [...all.matchAll(/base64,([^"]+)/g)].map(([, data]) => Buffer.from(data, "base64"));
  return { notes, all: [all, ...images].join("\n") };
}

test("a vault's lessons reach learners with their images and links, and without their comments", async ({
  studio,
}) => {
  const course = await studio.import({
    ...CLAY,
    [WEDGING]: `%% ${SECRET} %%\n# Wedging\n\n![[Wheel 50%.png|300]] ![](b.webp) ![](chart.png) %% ![[face.png]] %%\n\n[[Drying|Next]] [[COURSE-BRIEF]] ![[COURSE-BRIEF]]\n\n\`\`\`py\nimport clay\n\`\`\`\n`,
    [DRYING]: "> [!WARNING]\n> Slowly.\n",
    "attachments/wheel 50%.png": png(5, 5),
    "attachments/old/wheel 50%.png": png(6, 6),
    "attachments/face.png": png(7, 7),
    "attachments/b.webp": AWKWARD_LESSON["pictures/b.webp"],
    "sources/chart.png": png(8, 8),
  });
  for (const format of ["html", "scorm", "epub"]) {
    const { all, notes } = await contentsOf(course, format);
    for (const wanted of [
      png(5, 5).toString(),
      'width="300"',
      '#lesson-2-1">Next',
      '"code-keyword">import',
      ">Warning<",
    ])
      expect(all).toContain(wanted);
    for (const hidden of [SECRET, png(6, 6), png(7, 7), png(8, 8)])
      expect(all).not.toContain(hidden.toString());
    expect(notes).toEqual([
      "Lesson 1.1 shows chart.png, which is not a usable image of the course.",
      "Lesson 1.1 links to [[COURSE-BRIEF]], which a learner could not open.",
      ...(format === "epub"
        ? ["Lesson 1.1 has a .webp image, for which an older e-reader shows a placeholder."]
        : []),
    ]);
  }
  const unused = (await reviewFiles(studio.db, course.ref)).filter(({ match }) => match === "unused");
  expect(unused.map(({ path }) => path)).toContain("attachments/old/wheel 50%.png");
  expect(unused.map(({ path }) => path).join()).not.toMatch(/attachments\/wheel|b\.webp/);
  const inReader = await linkedImage(studio.db.prisma, course.ref, {
    from: WEDGING,
    link: "[[Wheel 50%.png]]",
  });
  expect(inReader.name).toBe("wheel 50%.png");
});

test("learners get no camera's notes in a photo, and no comment in a title or an answer", async ({
  studio,
}) => {
  const segment = (marker: number, content: Buffer) =>
    Buffer.concat([Buffer.from([0xff, marker, 0, content.length + 2]), content]);
  const turned = Buffer.from("45786966000049492a0008000000010012010300010000000600000000000000", "hex");
  const [start, picture] = [Buffer.from("ffd8", "hex"), Buffer.from("ffda0002ffe1ffd9", "hex")];
  const [secret, colours] = [Buffer.from(SECRET), segment(0xe2, Buffer.from("ICC_PROFILE"))];
  const notes = [
    segment(0xe1, Buffer.concat([turned, secret])),
    segment(0xe1, secret),
    segment(0xfe, secret),
  ];
  const aside = `%% ${SECRET} %%`;
  const course = await studio.import({
    "curriculum.yaml": `title: Clay ${aside}\nmodules:\n  - title: Shaping ${aside}\n    lessons: [Wedging ${aside}]\n`,
    [WEDGING]: "![](hands.jpg) Wedge it.[^1]\n\n[^1]: ![](hands.jpg)\n",
    "lessons/hands.jpg": Buffer.concat([start, ...notes, colours, picture]),
    "assessments/quiz-1.yaml": `title: Quiz ${aside}\nquestions:\n  - { question: One, accept: ["${aside}"] }\n  - { question: Two, answer: true }\n`,
  });
  const { all, notes: told } = await contentsOf(course, "html");
  expect(all).not.toContain(SECRET);
  expect(told).toEqual([expect.stringContaining("leaves out 1 of its questions")]);
  const photo = Buffer.from(/base64,([^"]+)/.exec(all)?.[1] ?? "", "base64");
  expect(photo.subarray(-colours.length - picture.length)).toEqual(Buffer.concat([colours, picture]));

  const { review } = await prepareExport(studio.db, course.ref, { format: "docx" });
  expect(review.notes.join()).toMatch(/may lie on its side.*image in a footnote/);
});

test("an image from the editor is stored once, outdates nothing, and reaches the folder and the export", async ({
  studio,
}) => {
  const course = await studio.import({
    ...CLAY,
    [WEDGING]: "Wedge it.\n",
    ".gitignore": "*.png\nimages/\n",
    "sources/kiln.md": `# Kilns\n\n![A kiln](data:image/png;base64,${png(200, 200).toString("base64")})\n`,
  });
  const before = await course.verdicts();
  const { documentId } = await course.document("1.1");
  const add = (bytes) => addImage(course.editor, documentId, bytes);
  const { link } = await add(png(9, 9));
  expect(await add(png(9, 9))).toEqual({ link });
  await expect(add(Buffer.from("<html>"))).rejects.toMatchObject({ code: "not-an-image" });
  await expect(add(Buffer.alloc(11 * 2 ** 20))).rejects.toMatchObject({ code: "image-too-large" });
  await course.sync();
  expect(await course.verdicts()).toEqual(before);

  const offered = await listImages(studio.db, course.ref, documentId);
  expect(offered).toMatchObject([{ caption: "A kiln", source: "sources/kiln.md" }, { link }]);
  await saveText(
    course.editor,
    await course.document("1.1"),
    offered.map((each) => `![](${each.link})`).join("\n"),
  );
  const { all, notes } = await contentsOf(course, "html");
  expect(notes).toEqual([]);
  for (const [index, bytes] of [png(200, 200), png(9, 9)].entries()) {
    expect(all).toContain(bytes.toString());
    expect(await readFile(join(course.root, "lessons", offered[index].link))).toEqual(bytes);
  }
});
