import { type Book, markupIn, type Page } from "../book/book.ts";
import { isTurned } from "../book/photo.ts";

/** The endings of those that a Word document can hold. */
export const IMAGES_SHOWN = ["png", "jpeg", "gif", "svg"];

/** What a Word document loses of a page, in words that follow the page's name. */
export function lostInWord(page: Pick<Page, "body" | "questions">, { images }: Book): string[] {
  const html = markupIn(page).text;
  const shown = [...html.matchAll(/ src="([^"]+)"/g)].flatMap(([, path = ""]) => images.get(path) ?? []);
  const endings = shown.map(({ ending }) => ending);
  return [
    ...endings
      .filter((ending) => !IMAGES_SHOWN.includes(ending))
      .map((ending) => `has a .${ending} image, which is replaced by its description. Use a PNG or a JPEG.`),
    endings.includes("svg") &&
      "has a diagram or an SVG image. Word 2016 or later and LibreOffice show it, and some other programs do not.",
    shown.some(({ ending, bytes }) => ending === "jpeg" && isTurned(bytes)) &&
      "has a photo that was taken with the camera turned, and may lie on its side. Rotate it in the document.",
    /<div class="section">\s*<h\d id=.*<img /s.test(page.body.text) &&
      "has an image in a footnote, which is left out.",
    /alttext="[^"]*\\(?:text)?color/.test(html) && "has a formula whose colours are left out.",
    html.includes("<details") && "has a part that a learner would unfold, which is shown open.",
  ].filter((loss) => loss !== false);
}
