import { chooseOutline, importZip, openFolder, reviewFiles } from "@dogear/course";
import { badInput } from "@dogear/errors";
import type { Choices } from "@dogear/formats/recognise";
import { EXIT } from "../exit-codes.ts";
import type { CourseFlags } from "../open-course.ts";
import { ACTOR, isFolder, viewOf } from "../open-course.ts";
import { nextCommands } from "../terminal/describe-course.ts";
import type { Output } from "../terminal/output.ts";
import { command, count, progress } from "../terminal/words.ts";
import { withDatabase } from "../with-database.ts";

export interface ImportFlags extends CourseFlags {
  brief?: string;
  curriculum?: string;
  outline?: string;
  assign?: [path: string, lessonId: string | null][];
}

const LISTED_AT_MOST = 10;

export function importFolder(
  out: Output,
  folder: string,
  { slug, link, brief, curriculum, outline, assign }: ImportFlags,
): Promise<number> {
  const choices: Choices | undefined =
    brief || curriculum || assign
      ? { brief, curriculum, lessons: Object.fromEntries(assign ?? []) }
      : undefined;
  return withDatabase(out, async (db) => {
    const isZip = /\.zip$/i.test(folder) && !isFolder(folder);
    const read = isZip ? importZip : openFolder;
    const { warnings, ...course } = await read(db, folder, ACTOR, { slug, link, choices });
    if (outline !== undefined) await chooseOutline({ db, course, actor: ACTOR }, outline);
    // A zip is not linked, so from here on the course goes by its slug.
    const name = isZip ? course.slug : folder;
    const view = await viewOf({ db, course, actor: ACTOR, name, warnings });
    const trouble = view.curriculum.trouble ?? view.brief.trouble;
    if (trouble && view.curriculum.choices) {
      // The files are stored, so what was found in reading them would not be said again.
      out.warn(warnings);
      const again = isZip
        ? "choose on the course's page"
        : `run: ${command("import", folder, "--outline", "NAME")}`;
      throw badInput("ambiguous-outline", trouble, `Or ${again}`);
    }
    if (trouble)
      throw badInput(
        "unusable-input",
        trouble,
        `Mend it, or bring back the last good revision: ${command("revert", name)}`,
      );

    const files = await reviewFiles(db, course);
    const paths = (match: string) => files.filter((file) => file.match === match).map(({ path }) => path);
    const [matched, ambiguous, unused] = [paths("matched"), paths("ambiguous"), paths("unused")];
    out.warn(view.warnings);
    out.say(
      `Imported ${view.slug}: ${count(view.modules, "module")}, ${progress(view)} done.`,
      `${count(matched.length, "file")} matched, ${ambiguous.length} ambiguous, ${unused.length} kept and not used.`,
      ...ambiguous.map((path) => `  ambiguous: ${path}`),
      ...unused.slice(0, LISTED_AT_MOST).map((path) => `  not used:  ${path}`),
      ...(unused.length > LISTED_AT_MOST ? [`  and ${unused.length - LISTED_AT_MOST} more`] : []),
      ...(ambiguous.length > 0
        ? [
            `Say which is which: ${isZip ? "in the dashboard's Files tab." : `${command("import", folder, "--assign", "FILE=ID")} (or FILE=none)`}`,
          ]
        : []),
      ...nextCommands(view, name),
    );
    out.answer({ ...view, files });
    return EXIT.done;
  });
}
