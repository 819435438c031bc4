import { posix } from "node:path";
import { FENCED_CODE } from "@dogear/formats/text";
import { pathsMeant } from "./images.ts";

/** How the lesson at `from` links to a file of the course, so that the link also holds in a folder on disk. */
export function linkTo(from: string, path: string): string {
  const relative = posix.relative(posix.dirname(`/${from}`), `/${path}`);
  return relative.replace(/[\s%()<>#?]/g, (character) =>
    character === "(" ? "%28" : character === ")" ? "%29" : encodeURIComponent(character),
  );
}

const UNFENCED_CODE = /^(?: {4}|\t).*|(?<ticks>`+)[^\n]*?\k<ticks>/;
const IMAGE = /!\[((?:\\.|[^\]\\]){0,1000})\]\((?:<([^>\n]*)>|([^)\n"]*?))(?: +"[^"\n]*")?\)(?:\{[^}\n]*\})?/;
const CODE_OR_IMAGE = new RegExp(`${FENCED_CODE.source}|${UNFENCED_CODE.source}|${IMAGE.source}`, "gm");
const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;

/**
 * Makes the links of a model's lesson to the `offered` figures right for its path, however the model wrote them. A
 * picture that it made up would be a broken image for every learner, and is taken out.
 */
export function placeFigures(
  text: string,
  from: string,
  offered: readonly string[],
  isInCourse: (link: string) => boolean,
): string {
  return text.replace(
    CODE_OR_IMAGE,
    (whole, _fence, _ticks, caption?: string, bracketed?: string, bare?: string) => {
      const link = (bracketed ?? bare ?? "").trim();
      if (caption === undefined || HAS_SCHEME.test(link)) return whole;
      const meant = pathsMeant(from, link);
      const path =
        offered.find((each) => meant.includes(each.normalize())) ??
        offered.find((each) => posix.basename(each.normalize()) === posix.basename(meant[0] ?? ""));
      if (path) return `![${caption}](${linkTo(from, path)})`;
      return isInCourse(link) ? whole : "";
    },
  );
}
