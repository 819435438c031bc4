import { isJunk } from "junk";

const SKIPPED = /^(?:\.git|\.hg|\.svn|node_modules|\.Trash.*|\.fseventsd|\$RECYCLE\.BIN)$/i;
const TEMPORARY = /\.dogear-tmp$|^\..*\.sw[a-p]$|^\.#|^#.*#$|^~\$|^\.~lock\./;
const IGNORE_FILE = /(?:^|\/)\.(?:git|dogear)ignore$/;

/** Version control, a system's litter or a half-written file: nobody needs to hear that it was passed over. */
export function isLitter(path: string): boolean {
  return path.split("/").some((name) => SKIPPED.test(name) || TEMPORARY.test(name) || isJunk(name));
}

export function isHiddenPath(path: string): boolean {
  return /(?:^|\/)\./.test(path);
}

export function isIgnoreFile(path: string): boolean {
  return IGNORE_FILE.test(path);
}

/** Whether a path is not even looked at. Of hidden things, only ignore files and `.state` are, and neither is stored. */
export function isIgnoredPath(path: string): boolean {
  const names = path.replace(IGNORE_FILE, "").split("/");
  return isLitter(path) || names.some((name) => name.startsWith(".") && name.toLowerCase() !== ".state");
}

/** The intake looks inside these, and no others, to tell what a file is. */
export function isTextPath(path: string): boolean {
  return /\.(?:md|markdown|mdx|txt|ya?ml|json)$/i.test(path);
}
