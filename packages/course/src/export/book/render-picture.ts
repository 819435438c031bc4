import { unescape as decodePercent } from "node:querystring";
import type { Properties } from "hast";
import { type Markup, markup } from "../markup.ts";
import { type Place, pathsMeant, webAddress } from "./place.ts";

/**
 * An image of the course is embedded. One on the web is never fetched or loaded, since a model can be talked into
 * writing any address: it becomes a link. Of any other, the description is left.
 */
export async function renderImage(
  { src, alt, width }: Properties,
  place: Place,
  inLink: boolean,
): Promise<Markup> {
  const [link, description] = [String(src ?? ""), String(alt ?? "")];
  if (!link) return markup`${description}`;
  const words = description ? `${place.labels.image}: ${description}` : place.labels.image;
  const address = webAddress(link);
  if (address) {
    place.note(`has an image on the web, ${address.slice(0, 200)}, which is linked to and not embedded.`);
    if (!inLink) return markup`<a class="absent" href="${address}">${words}</a>`;
    return markup`<span class="absent">${words}</span>`;
  }

  const [, encoding, data] = /^data:([^,]*),(.*)$/is.exec(link) ?? [];
  const path =
    data === undefined
      ? await place.shelf.addFile(pathsMeant(place, link))
      : place.shelf.add(Buffer.from(decodePercent(data), encoding?.endsWith("base64") ? "base64" : "utf8"));
  if (path)
    return markup`<img src="${path}" alt="${description}"${width ? markup` width="${String(width)}"` : ""}/>`;
  place.note(`shows ${decodePercent(link).slice(0, 80)}, which is not a usable image of the course.`);
  return markup`<span class="absent">${words}</span>`;
}

/** Undefined for a diagram that cannot be drawn faithfully, which then stays as its source. */
export async function renderDiagram(source: string, place: Place): Promise<Markup | undefined> {
  const drawn = (await import("./draw-mermaid.ts")).drawMermaid(source);
  const path = drawn && place.shelf.add(Buffer.from(drawn.svg));
  if (drawn && path)
    return markup`<div class="figure"><img class="diagram" src="${path}" alt="${place.labels.diagram}: ${drawn.words}"/></div>`;
  place.note("has a Mermaid diagram that could not be drawn, and is shown as its source.");
  return undefined;
}
