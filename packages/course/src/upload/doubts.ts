import { listBriefly } from "@dogear/state";
import { isCourseTop } from "./find-wrapper.ts";

const LOOSE_ARCHIVE = /^[^/]*\.(?:zip|rar|7z|tar|tgz|gz)$/i;
const INNER_COURSE = /^(?!sources\/)([^/]+\/)(?:course[-_ ]brief[^/]*|curriculum[^/]*\.ya?ml)$/i;

/** What was taken as it came, and may not be what the person meant. */
export function doubtsAbout(files: readonly { path: string; isGuessed?: boolean }[]): string[] {
  const paths = files.map(({ path }) => path);
  const doubts = paths
    .filter((path) => LOOSE_ARCHIVE.test(path))
    .map((path) => `${path} was kept, but not unpacked. To use what it holds, unpack it and upload that.`);

  const inner = isCourseTop(paths, []) ? [] : paths.flatMap((path) => INNER_COURSE.exec(path)?.[1] ?? []);
  for (const folder of new Set(inner)) {
    doubts.push(
      `${folder} looks like a course, and was not read as one, because other files lie beside it. To import it, zip or choose that folder alone.`,
    );
  }

  const guessed = files.filter(({ path, isGuessed }) => isGuessed && /\P{ASCII}/u.test(path));
  if (guessed.length > 0) {
    doubts.push(
      `The zip does not say which alphabet its names are in, so they were read as Western European: ${listBriefly(guessed.map(({ path }) => path))}. If that is wrong, unzip it yourself and use the folder.`,
    );
  }
  return doubts;
}
