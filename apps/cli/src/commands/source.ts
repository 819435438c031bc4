import { addWebPage, fetchAgain, readAgain, type SourceView, sourceView } from "@dogear/course";
import { listBriefly } from "@dogear/errors";
import { EXIT } from "../exit-codes.ts";
import { type CourseFlags, withCourse } from "../open-course.ts";
import type { Output } from "../terminal/output.ts";
import { command, count } from "../terminal/words.ts";

/** The text goes to stdout and the rest to stderr, so that a pipe gets just what a model would. */
export function showSource(out: Output, name: string, path: string, flags: CourseFlags): Promise<number> {
  return withCourse(out, name, flags, async ({ db, course }) => {
    const source = await sourceView(db, course, path);
    if (source.text && !out.json) out.say(source.text);
    out.alert("", ...describeSource(source, name));
    out.answer({ slug: course.slug, ...source });
    return EXIT.done;
  });
}

function describeSource(source: SourceView, name: string): string[] {
  const { path, characters = 0, figures, encoding, address, fetchedAt, losses, warning } = source;
  return [
    `${path}: ${count(characters, "character")} and ${count(figures.length, "figure")}, ${source.sent && !warning ? "sent" : "not sent"} to the model.`,
    ...(address ? [`Fetched from ${address} on ${fetchedAt?.slice(0, 10)}.`] : []),
    ...(encoding ? [`Read as ${encoding}.`] : []),
    ...(warning ? [warning] : []),
    ...(losses.length > 0 ? ["Could not be taken:", ...losses.map((loss) => `  ${loss}`)] : []),
    ...(source.isEarlier
      ? [
          `An earlier release read it as plain text, and did not note what it lost. To read it again: ${command("reread", name, path)}`,
        ]
      : []),
  ];
}

export function reread(out: Output, name: string, paths: string[], flags: CourseFlags): Promise<number> {
  return withCourse(out, name, flags, async (opened) => {
    const result = await readAgain(opened, paths.length > 0 ? paths : undefined);
    const { renewed, unchanged, warnings } = result;
    out.warn(warnings);
    out.say(
      renewed.length > 0
        ? `Read ${count(renewed.length, "source")} again: ${listBriefly(renewed)}. No lesson is out of date because of it.`
        : "No source has a newer reading.",
      ...(unchanged.length > 0 ? [`${count(unchanged.length, "source")} gave the same text as before.`] : []),
    );
    out.answer({ slug: opened.course.slug, ...result });
    return EXIT.done;
  });
}

const OUTCOMES = {
  added: "Added the page as",
  changed: "The page has changed. Its earlier text is in the history of",
  unchanged: "The page is the same as",
};

/** `page` is a web address, or the path of a snapshot. */
export function fetchPage(out: Output, name: string, page: string, flags: CourseFlags): Promise<number> {
  return withCourse(out, name, flags, async (opened) => {
    const fetched = await (/^(?:\.\/)?sources\//i.test(page) ? fetchAgain : addWebPage)(opened, page);
    out.warn(fetched.warnings);
    out.say(
      `${OUTCOMES[fetched.outcome]} ${fetched.path}.`,
      `To see what was read: ${command("source", name, fetched.path)}`,
    );
    out.answer({ slug: opened.course.slug, ...fetched });
    return EXIT.done;
  });
}
