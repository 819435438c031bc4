import { createHash } from "node:crypto";
import { posix } from "node:path";
import { unescape as decodePercent } from "node:querystring";
import { badInput, DogearError } from "@dogear/errors";
import { LIMITS, megabytes } from "@dogear/formats/limits";
import { extractText, sourceFormat } from "@dogear/formats/sources";
import { CODE, slugify } from "@dogear/formats/text";
import { allowedWebhookTargets, type Download, download } from "@dogear/state/outbound";
import { asImage, type Image } from "../../model/images.ts";

/** What was at a web address, as one file that needs the web no longer. */
export interface Snapshot {
  /** Where it would go in a course. */
  path: string;
  bytes: Uint8Array;
  /** Sentences that name what was lost on the way. */
  notFetched: string[];
  /** Which picture came from which address, as the attribute of that name has it. */
  pictures?: Record<string, string>;
}

/** The picture that the snapshot before had under a key of its `pictures`. */
export type EarlierPicture = (key: string) => Promise<Uint8Array | undefined>;

const PAGE_MS = 30_000;
/** As Base64, the pictures of a page come to a third more, and still fit in one file beside its text. */
const PICTURES = {
  most: 100,
  eachBytes: 5 * 1024 * 1024,
  allBytes: 25 * 1024 * 1024,
  allMs: 30_000,
  atOnce: 4,
};
const NAMED_AT_MOST = 10;

/** A server's word outranks the end of the address for these. Others, such as a Word file, go by that end. */
const ENDINGS: Record<string, string> = {
  "text/html": "html",
  "application/xhtml+xml": "html",
  "application/pdf": "pdf",
  "text/markdown": "md",
  "text/csv": "csv",
};

/**
 * A page becomes Markdown of its main content, with its pictures inside it. So a new advertisement, or a new menu, is
 * no change, and nor is a picture that fails this time. Any other kind of source, such as a PDF,
 * is kept as it came.
 */
export async function takeSnapshot(address: string, earlier: EarlierPicture): Promise<Snapshot> {
  const rules = { allowed: allowedWebhookTargets() };
  const got = await download(address, { rules, mostBytes: LIMITS.fileBytes, timeoutMs: PAGE_MS });
  const ending = endingOf(got);
  if (!ending) {
    const message = `${address} is ${got.mediaType || "of an unknown type"}, which cannot be read as material.`;
    throw badInput("not-material", message, "For audio or video, bring its transcript or subtitles.");
  }
  const stem = `sources/web/${nameOf(address)}`;
  const bytes = inUtf8(got);
  if (ending !== "html") return { path: `${stem}.${ending}`, bytes, notFetched: [] };

  const { text, figures, losses, warning } = await extractText({
    path: "page.html",
    bytes,
    address: got.address,
  });
  if (warning) {
    const hint =
      "It may be drawn by scripts, or need a sign-in. Print it to a PDF in your browser, and add that.";
    throw badInput("not-fetched", `${address} has no text that can be read.`, hint);
  }
  const links = new Set([...text.matchAll(PICTURE)].map(({ groups }) => groups?.link ?? ""));
  const { fetched, lost } = await fetchPictures(
    [...links].filter((link) => /^https?:/i.test(link)),
    earlier,
  );
  const held = new Map([...figures.map(({ path, bytes }) => [path, asImage(bytes)] as const), ...fetched]);
  const whole = text.replace(PICTURE, (match, _fence, caption: string, link = "") => {
    const image = held.get(link);
    if (image)
      return `![${caption}](data:${image.mediaType};base64,${Buffer.from(image.bytes).toString("base64")})`;
    return /^https?:/i.test(link) ? caption : match;
  });
  return {
    path: `${stem}.md`,
    bytes: Buffer.from(`${whole}\n`),
    notFetched: [...losses, ...lost],
    pictures: Object.fromEntries([...fetched].map(([link, { bytes }]) => [keyOf(link), keyOf(bytes)])),
  };
}

const SHOWN =
  /!\[(?<caption>(?:\\.|[^\]\\]){0,2000})\]\(<?(?<link>(?:\\.|[^\s()<>\\]){1,4000})>?(?: "(?:\\.|[^"\\\n]){0,2000}")?\)/;
/** Code matches too, with no link, so that nothing inside it does. */
const PICTURE = new RegExp(`${CODE.source}|${SHOWN.source}`, "gm");

function keyOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

function endingOf({ address, mediaType, bytes }: Download): string | undefined {
  if (bytes.subarray(0, 5).toString("latin1") === "%PDF-") return "pdf";
  const { pathname } = new URL(address);
  const isKnown = (sourceFormat(pathname) ?? "otherText") !== "otherText";
  const own = isKnown ? posix.extname(pathname).slice(1).toLowerCase() : undefined;
  const ending = ENDINGS[mediaType] ?? own ?? { "text/plain": "txt", "": "html" }[mediaType];
  return ending && sourceFormat(`page.${ending}`) === sourceFormat("page.html") ? "html" : ending;
}

/** The encoding that the server names outranks any that the file does, and a byte order mark says so to the reader. */
function inUtf8({ bytes, charset, mediaType }: Download): Uint8Array {
  if (!charset || !/^text\/|html/.test(mediaType) || bytes.subarray(0, 5).includes("%PDF-")) return bytes;
  try {
    return Buffer.from(`\ufeff${new TextDecoder(charset, { fatal: true }).decode(bytes)}`);
  } catch {
    // A server can be wrong.
    return bytes;
  }
}

/** "example-org-clay-wedging", for https://www.example.org/clay/wedging.html */
function nameOf(address: string): string {
  const { hostname, pathname } = new URL(address);
  const steps = decodePercent(pathname)
    .replace(/(?:\/index)?\.\w{2,5}$/, "")
    .split("/")
    .filter(Boolean);
  return slugify([hostname.replace(/^www\./, ""), ...steps.slice(-2)].join(" "));
}

async function fetchPictures(links: readonly string[], earlier: EarlierPicture) {
  const rules = { allowed: allowedWebhookTargets() };
  const until = Date.now() + PICTURES.allMs;
  const fetched = new Map<string, Image>();
  const lost: string[] = [];
  let [size, over] = [0, Math.max(0, links.length - PICTURES.most)];

  async function fetchOne(link: string): Promise<Image | string> {
    const address = link.replace(/\\(\W)/g, "$1");
    try {
      const timeoutMs = Math.max(1, until - Date.now());
      const { bytes } = await download(address, { rules, mostBytes: PICTURES.eachBytes, timeoutMs });
      return asImage(bytes) ?? `${address} is not a PNG, JPEG, GIF, WebP or SVG.`;
    } catch (error) {
      if (error instanceof DogearError) return error.message;
      throw error;
    }
  }

  const wanted = links.slice(0, PICTURES.most);
  for (let from = 0; from < wanted.length; from += PICTURES.atOnce) {
    const some = wanted.slice(from, from + PICTURES.atOnce);
    for (const [link, got] of await Promise.all(
      some.map(async (link) => [link, await fetchOne(link)] as const),
    )) {
      const kept = typeof got === "string" ? await earlier(keyOf(link)) : undefined;
      const image = typeof got === "string" ? kept && asImage(kept) : got;
      if (typeof got === "string")
        lost.push(`A picture was ${image ? "kept from the fetch before" : "left out"}. ${got}`);
      if (!image) continue;
      if (size + image.bytes.length > PICTURES.allBytes) over++;
      else {
        fetched.set(link, image);
        size += image.bytes.length;
      }
    }
  }
  const unnamed = lost.splice(NAMED_AT_MOST).length;
  if (unnamed > 0) lost.push(`Pictures that could not be fetched, besides those: ${unnamed}.`);
  if (over > 0)
    lost.push(
      `Pictures beyond a page's limit of ${PICTURES.most}, or ${megabytes(PICTURES.allBytes)}, were left out: ${over}.`,
    );
  return { fetched, lost };
}
