import { isJunk } from "junk";

const SKIPPED = /^(?:\.git|\.hg|\.svn|node_modules|\.Trash.*|\.fseventsd|\$RECYCLE\.BIN|\.env(?:\..*)?)$/i;
const TEMPORARY = /\.dogear-tmp$|^\..*\.sw[a-p]$|^\.#|^#.*#$|^~\$|^\.~lock\./;

/** Whether a path is no part of a course: version control, secrets, OS litter or a half-written file. */
export function isIgnoredPath(path: string): boolean {
  return path.split("/").some((name) => SKIPPED.test(name) || TEMPORARY.test(name) || isJunk(name));
}
