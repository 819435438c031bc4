import { paths } from "./arguments.ts";
import type { Declaring } from "./declaring.ts";

/** A course's sources, and which lesson gets what. */
export function addMaterialCommands({ courseCommand, out, finish }: Declaring): void {
  const material = () => import("../commands/material.ts");
  courseCommand("material <course>", "list the files that a model is sent, and choose them")
    .option(
      "--leave-out <file>",
      "keep a file in the course, and send it to no model; may be repeated",
      paths,
    )
    .option("--add <file>", "send a file that is outside sources/, or was left out; may be repeated", paths)
    .action(async (course, flags) => finish((await material()).material(out, course, flags)));

  const source = () => import("../commands/source.ts");
  courseCommand(
    "source <course> <file>",
    "show the text that was read from a source, and what was lost",
  ).action(async (course, file, flags) => finish((await source()).showSource(out, course, file, flags)));
  courseCommand("reread <course> [files...]", "read stored sources again: those named, or all").action(
    async (course, files, flags) => finish((await source()).reread(out, course, files, flags)),
  );
  courseCommand(
    "fetch <course> <address>",
    "add a web page as a source, or fetch one again by its address or file",
  ).action(async (course, address, flags) => finish((await source()).fetchPage(out, course, address, flags)));
  courseCommand("sections <course>", "show which lesson covers each section of the material, and move them")
    .option("--uncovered", "list only the sections that no lesson covers")
    .option("--lesson <number>", "list the sections that this lesson was given")
    .option("--move <section>", "a section's id, or a source's path for all of it; may be repeated", paths)
    .option("--to <where>", "a lesson's number, not-for-learners or nowhere")
    .action(async (course, flags) =>
      finish((await import("../commands/sections.ts")).sections(out, course, flags)),
    );
}
