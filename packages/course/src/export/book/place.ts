import { posix } from "node:path";
import { unescape as decodePercent } from "node:querystring";
import type { Labels } from "../language/labels.ts";
import type { ImageShelf } from "./image-shelf.ts";

/** Where in a book a text is being set. */
export interface Place {
  /** The id of its page. */
  id: string;
  /** Its file, from which its links start. */
  path: string;
  labels: Labels;
  shelf: ImageShelf;
  /** The id of every page, by its file's path. */
  pageIds: ReadonlyMap<string, string>;
  /** Tells the person who exports, in words that follow the page's name: "links to …". */
  note(what: string): void;
}

/** The files that a link may mean: beside the page, or else from the top of the course. */
export function pathsMeant({ path }: Place, link: string): string[] {
  const written = decodePercent(link.replace(/[?#].*/s, "")).replaceAll("\\", "/");
  const starts = written.startsWith("/") ? ["."] : [posix.dirname(path), "."];
  return starts.map((start) => posix.join(start, written).normalize());
}

/** A link to the web or to a mailbox, in the strict spelling that EPUB checks. Undefined for any other. */
export function webAddress(link: string): string | undefined {
  const absolute = link.startsWith("//") ? `https:${link}` : link;
  if (!URL.canParse(absolute)) return undefined;
  const { protocol, hostname, origin, pathname, search, hash } = new URL(absolute);
  const strict = (part: string) =>
    part.replace(/[^\w\-.~!$&'()*+,;=:@/?%]|%(?![\da-f]{2})/gi, encodeURIComponent);
  const rest = strict(pathname + search) + (hash && `#${strict(hash.slice(1))}`);
  if (protocol === "mailto:") return pathname ? protocol + rest : undefined;
  return /^https?:$/.test(protocol) && /^[a-z\d][a-z\d.-]*$/.test(hostname) ? origin + rest : undefined;
}
