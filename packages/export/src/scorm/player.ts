import type { Book } from "../book/book.ts";
import { accentStyle, BROWSER_STYLE, TEXT_STYLE } from "../book/styles.ts";
import { LMS_SCRIPT } from "./lms-script.ts";
import { courseScript } from "./player-page.ts";
import { PLAYER_SCRIPT } from "./player-script.ts";
import { PLAYER_STYLE } from "./player-style.ts";
import { PROGRESS_SCRIPT } from "./progress-script.ts";

// What the player's page loads. A SCORM package has each as a file, and the preview has them inside the page.

export function playerScript(book: Book): string {
  const script = [courseScript(book), LMS_SCRIPT, PROGRESS_SCRIPT, PLAYER_SCRIPT].join("");
  return `(function () {\n"use strict";\n${script}})();\n`;
}

export function playerStyle(book: Book): string {
  return TEXT_STYLE + BROWSER_STYLE + PLAYER_STYLE + accentStyle(book);
}
