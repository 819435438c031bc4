import type { Readable } from "node:stream";
import { type Markup, markup, SVG, XML_DECLARATION } from "@dogear/formats/markdown";
import { type Book, dataUrl, moveImages } from "../book/book.ts";
import { BROWSER_STYLE, TEXT_STYLE } from "../book/styles.ts";
import { readyFile, zipFiles } from "../output/zip.ts";
import { LMS_SCRIPT } from "./lms-script.ts";
import { courseScript, playerPage } from "./player-page.ts";
import { PLAYER_SCRIPT } from "./player-script.ts";
import { PLAYER_STYLE } from "./player-style.ts";
import { PROGRESS_SCRIPT } from "./progress-script.ts";

/** The longest title that SCORM 1.2's schema allows. */
const TITLE_LENGTH = 200;

/** A SCORM 1.2 package of one SCO. */
export function buildScorm(book: Book): Readable {
  // An SVG file could be opened by itself, as a page of the LMS's own site. Inside an `img` it is only a picture.
  const page = moveImages(book, playerPage(book), (image) =>
    image.mediaType === SVG ? dataUrl(image) : undefined,
  );
  const script = [courseScript(book), LMS_SCRIPT, PROGRESS_SCRIPT, PLAYER_SCRIPT].join("");
  const files = [
    readyFile("index.html", page),
    readyFile("player.js", `(function () {\n"use strict";\n${script}})();\n`),
    readyFile("style.css", TEXT_STYLE + BROWSER_STYLE + PLAYER_STYLE),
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
