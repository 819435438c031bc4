import { selectAll } from "hast-util-select";
import { h } from "hastscript";
import { type Container, openContainer, partAt } from "./container.ts";
import { contentOf, parseHtml } from "./html.ts";
import { type Content, picture } from "./markup.ts";
import { LOST, type Reader, Unreadable } from "./reading.ts";
import { markdownOf } from "./to-markdown.ts";

export const readEpub: Reader = async (file, reading) => {
  const book = await openContainer(file, reading);
  const index = book.xml("META-INF/container.xml").all("rootfile")[0]?.attributes["full-path"] ?? "";
  const contents = book.xml(index);
  const items = new Map(contents.all("item").map(({ attributes }) => [attributes.id, attributes]));
  const encrypted = encryptedParts(book);
  const sheets = new Map<string, string>();

  const blocks = contents.all("itemref").flatMap(({ attributes }): Content => {
    const { href = "", properties = "", "media-type": type = "" } = items.get(attributes.idref) ?? {};
    const name = partAt(href, index);
    if (encrypted.has(name))
      throw new Unreadable(
        "it is protected against copying (DRM)",
        "Add a copy without the protection, or your own notes on it.",
      );
    if (properties.split(" ").includes("nav")) return reading.lose(LOST.contents) ?? [];
    if (!book.has(name))
      return reading.lose("Chapters that are missing from the book were left out", href) ?? [];
    if (type.startsWith("image/")) return [h("p", picture(book.picture(name)))];

    const chapter = parseHtml(book.text(name));
    for (const { properties } of selectAll("link[rel~=stylesheet]", chapter)) {
      const sheet = partAt(String(properties.href), name);
      if (!sheets.has(sheet)) sheets.set(sheet, book.has(sheet) ? book.text(sheet) : "");
      chapter.children.push(h("style", sheets.get(sheet)));
    }
    return contentOf(chapter, chapter, {
      reading,
      link: (address) => (URL.canParse(address) ? address : undefined),
      picture: (address) => book.picture(partAt(address, name)),
    });
  });
  return markdownOf(blocks);
};

/** Books without any protection list their fonts here too. */
function encryptedParts(book: Container): Set<string> {
  const list = "META-INF/encryption.xml";
  const references = book.has(list) ? book.xml(list).all("CipherReference") : [];
  return new Set(references.map(({ attributes }) => partAt(attributes.URI ?? "", "")));
}
