import type { Parent, Root } from "mdast";
import { visit } from "unist-util-visit";

const MEDIA_FILE = /\.(?:mp4|m4v|mov|webm|ogv|mkv|avi|mp3|m4a|wav|ogg|oga|opus|flac|aac|3gp)(?:[?#\]]|$)/i;
const VIDEO_SITE =
  /^https?:\/\/(?:[\w-]+\.)?(?:youtube(?:-nocookie)?\.com|youtu\.be|vimeo\.com|loom\.com)\//i;
const OPENING = /^\s*<(video|audio|iframe|object)(?=[\s>])/i;
const PLAYER = /<(video|audio|iframe|object|embed)(?=[\s>])[^<>]*>(?:(?:(?!<\1)[\s\S]){0,4000}?<\/\1\s*>)?/gi;
/** A player's sources, captions and "your browser cannot play this" come to no more nodes than this. */
const MOST_PARTS = 30;

export function isMediaFile(link: string): boolean {
  return MEDIA_FILE.test(link);
}

/** Notes apps embed a video as if it were an image. */
export function isMedia(link: string): boolean {
  return isMediaFile(link) || (VIDEO_SITE.test(link) && !/\.(?:jpe?g|png|webp|gif)(?:\?|$)/i.test(link));
}

/** YouTube's address for a frame does not play outside one. */
export function watchAddress(address: string): string {
  return address.replace(
    /^https?:\/\/(?:www\.)?youtube(?:-nocookie)?\.com\/embed\/(?!videoseries)([\w-]+)(?:.*?[?&]start=(\d+))?.*/,
    (_, id: string, start?: string) => `https://www.youtube.com/watch?v=${id}${start ? `&t=${start}` : ""}`,
  );
}

/** Makes each player in raw HTML an `img` with `data-player`, which `renderTree` turns into a link. */
export function markPlayers(tree: Root): void {
  visit(tree, "html", (node, index = 0, parent) => {
    if (parent) node.value += takeParts(parent, index, node.value);
    node.value = node.value.replace(PLAYER, (whole) => {
      const src = attribute(whole, "src|data");
      const title = attribute(whole, "title|aria-label") ?? "";
      return src ? `<img data-player="yes" src="${src}" alt="${title}">` : whole;
    });
  });
}

/** Within a line, each tag is a node of its own. Takes those that belong to the player that `html` opens. */
function takeParts({ children }: Parent, index: number, html: string): string {
  const tag = OPENING.exec(html)?.[1]?.toLowerCase();
  const isEnd = (value: string) => value.toLowerCase().includes(`</${tag}`);
  if (!tag || isEnd(html)) return "";
  const following = children
    .slice(index + 1, index + 1 + MOST_PARTS)
    .map((node) => (node.type === "html" ? node.value : ""));
  const parts = following.slice(0, following.findIndex(isEnd) + 1);
  // One with no address is a lesson speaking of the tag.
  if (!attribute(html + parts.join(""), "src|data")) return "";
  children.splice(index + 1, parts.length);
  return parts.join("");
}

/** As it is written, with its character references, and fit to go between double quotes. */
function attribute(html: string, names: string): string | undefined {
  const pattern = new RegExp(`\\s(?:${names})\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s"'>]+))`, "i");
  const [, double, single, bare] = pattern.exec(html) ?? [];
  return (double ?? single ?? bare)?.replaceAll('"', "&quot;");
}
