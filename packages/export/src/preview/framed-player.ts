import { createHash } from "node:crypto";
import { Markup, markup } from "@dogear/formats/markdown";
import { type Book, dataUrl, moveImages } from "../book/book.ts";
import { playerScript, playerStyle } from "../scorm/player.ts";
import { playerPage } from "../scorm/player-page.ts";

/** The SCORM player as one document for a frame. It may run no script but its own, and load or send nothing. */
export function framedPlayer(book: Book): string {
  // These can stand only inside the script's strings, and in a page they would end or hide the script.
  const script = playerScript(book).replace(/<(?=\/?script|!--)/gi, "\\x3C");
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'`;
  const head = markup`<meta http-equiv="Content-Security-Policy" content="${policy}"/>
<meta name="referrer" content="no-referrer"/>
<base target="_blank"/>
<style>${new Markup(playerStyle(book))}</style>`;
  const page = playerPage(book, { style: head, script: markup`<script>${new Markup(script)}</script>` });
  return moveImages(book, page, dataUrl);
}
