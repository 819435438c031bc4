import {
  chooseMaterial,
  listTooLarge,
  listWithheld,
  type MaterialFile,
  materialView,
  purgeWithheld,
} from "@dogear/course";
import { badInput } from "@dogear/errors";
import { formatBytes } from "@dogear/state/bytes";
import { EXIT } from "../exit-codes.ts";
import { ACTOR, type CourseFlags, openCourse, withCourse } from "../open-course.ts";
import { ask } from "../terminal/ask.ts";
import type { Output } from "../terminal/output.ts";
import { command, count, table } from "../terminal/words.ts";
import { withDatabase } from "../with-database.ts";

interface MaterialFlags extends CourseFlags {
  add?: string[];
  leaveOut?: string[];
}

export function material(out: Output, name: string, flags: MaterialFlags): Promise<number> {
  const { add = [], leaveOut = [] } = flags;
  const both = add.find((path) => leaveOut.includes(path));
  if (both) throw badInput("bad-usage", `${both} is both added and left out.`, "Name it only once.");

  return withCourse(out, name, flags, async (opened) => {
    const { db, course } = opened;
    const choices = [...add, ...leaveOut].map((path) => ({ path, send: add.includes(path) }));
    if (choices.length > 0) out.warn(await chooseMaterial(opened, choices));

    const files = await materialView(db, course);
    const sent = files.filter((file) => file.sent && !file.warning).length;
    out.say(
      `Besides the brief, the curriculum and the lessons, a model is sent ${sent > 0 ? count(sent, "file") : "no file"} of ${course.slug}.`,
      ...table(files.map((file) => [`  ${standingOf(file)}`, file.path, remarkOn(file)])),
      ...(files.length > 0 && choices.length === 0
        ? [
            `To change that: ${command("material", name, "--leave-out", "FILE")}, or --add FILE`,
            `To see what was read of one: ${command("source", name, "FILE")}`,
          ]
        : []),
      ...(files.some(({ isEarlier }) => isEarlier)
        ? [`To read them with their headings, tables and figures, at no cost: ${command("reread", name)}`]
        : []),
    );
    out.answer({ slug: course.slug, files, tooLarge: await listTooLarge(db.prisma, course.id) });
    return EXIT.done;
  });
}

function standingOf({ sent, leftOut, warning }: MaterialFile): string {
  if (sent && !warning) return "sent";
  return leftOut ? "left out" : "not sent";
}

function remarkOn({ isEarlier, losses, warning }: MaterialFile): string {
  if (warning) return "could not be read";
  if (isEarlier) return "read by an earlier release";
  return losses.length > 0 ? "not all of it could be taken" : "";
}

export function purge(
  out: Output,
  name: string | undefined,
  flags: CourseFlags & { yes?: boolean },
): Promise<number> {
  return withDatabase(out, async (db) => {
    const { slug, link } = flags;
    const course = name === undefined ? undefined : (await openCourse(db, out, name, { slug, link })).course;
    const files = (await listWithheld(db)).filter((file) => !course || file.slug === course.slug);
    const leave = (exitCode: number, purged: number, line: string) => {
      out.say(line);
      out.answer({ files, purged });
      return exitCode;
    };
    if (files.length === 0) return leave(EXIT.done, 0, "No private file is stored.");

    out.say(
      "These are stored, and are no longer sent, listed or exported:",
      ...table(files.map((file) => [`  ${file.slug}`, file.path, file.reason, formatBytes(file.bytes)])),
    );
    if (!flags.yes && !(await ask("Delete every stored version of them, for good? No folder is touched."))) {
      const again = command("purge", ...(name === undefined ? [] : [name]), "--yes");
      return leave(EXIT.needsPerson, 0, `Nothing was deleted. To go ahead: ${again}`);
    }
    const purged = await purgeWithheld(db, files, ACTOR);
    return leave(
      EXIT.done,
      purged,
      `Purged ${count(purged, "file")}. Earlier backups and exports still hold them, so change any secret that was among them.`,
    );
  });
}
