import type { Readable } from "node:stream";
import { type Markup, markup, SVG, XML_DECLARATION } from "@dogear/formats/markdown";
import { type Book, dataUrl, moveImages } from "../book/book.ts";
import { readyFile, zipFiles } from "../output/zip.ts";
import { playerPage, playerScript, playerStyle } from "./player-page.ts";

/** The longest title that SCORM 1.2's schema allows. */
const TITLE_LENGTH = 200;

const LOADS = {
  style: markup`<link rel="stylesheet" href="style.css"/>`,
  script: markup`<script src="player.js" charset="utf-8"></script>`,
};

/** A SCORM 1.2 package of one SCO. */
export function buildScorm(book: Book): Readable {
  // An SVG file could be opened by itself, as a page of the LMS's own site. Inside an `img` it is only a picture.
  const page = moveImages(book, playerPage(book, LOADS), (image) =>
    image.mediaType === SVG ? dataUrl(image) : undefined,
  );
  const files = [
    readyFile("index.html", page),
    readyFile("player.js", playerScript(book)),
    readyFile("style.css", playerStyle(book)),
    ...[...book.images].flatMap(([path, { mediaType, bytes }]) =>
      mediaType === SVG ? [] : readyFile(path, bytes),
    ),
  ];
  const paths = files.map(({ path }) => path);
  return zipFiles([readyFile("imsmanifest.xml", manifest(book, paths).text), ...files], book.changedAt);
}

function manifest(book: Book, paths: string[]): Markup {
  const title = [...book.title].slice(0, TITLE_LENGTH).join("");
  return markup`${XML_DECLARATION}
<manifest identifier="dogear-${book.id}" version="1.0" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="item" identifierref="sco" isvisible="true">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="sco" type="webcontent" adlcp:scormtype="sco" href="index.html">
${paths.map((path) => markup`      <file href="${path}"/>\n`)}    </resource>
  </resources>
</manifest>
`;
}
