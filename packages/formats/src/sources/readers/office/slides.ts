import { h } from "hastscript";
import { type Content, picture } from "../markup.ts";
import { LOST, placeMark, type Reader } from "../reading.ts";
import { markdownOf } from "../to-markdown.ts";
import { isOn, type Xml } from "../xml.ts";
import { lineOf, paragraphsOf, placeholderOf, shapeOf } from "./drawings.ts";
import { openMainPart, type Part } from "./part.ts";

const TITLES = ["title", "ctrTitle"];
const MARGINS = ["sldNum", "dt", "ftr", "hdr", "sldImg"];

export const readSlides: Reader = async (file, reading) => {
  const deck = await openMainPart(file, reading, "ppt/presentation.xml", "presentation");
  const layouts = new Map<string, boolean>();
  const slides = (deck.xml.at("sldIdLst")?.children() ?? []).map(({ attributes }, index) => {
    reading.place = `slide ${index + 1}`;
    const slide = deck.part(attributes.id);
    if (!slide) throw new Error(`Slide ${index + 1} is missing.`);
    if (!isOn(slide.xml.attributes.show ?? "1")) return reading.lose(LOST.hiddenSlides);
    if (slide.related("comments").length > 0) reading.lose(LOST.comments);
    if (inheritsText(slide, layouts)) reading.lose(LOST.layoutText);
    const markdown = markdownOf([...contentOf(slide), ...slide.related("notesSlide").flatMap(notesOf)]);
    return markdown && `${placeMark("slide", index + 1)}\n\n${markdown}`;
  });
  return slides.filter(Boolean).join("\n\n");
};

/** A placeholder on a layout only holds a prompt. Any other shape there is shown on each of its slides. */
function inheritsText(part: Part, known: Map<string, boolean>): boolean {
  if (!isOn(part.xml.attributes.showMasterSp ?? "1")) return false;
  const [above] = part.related(part.xml.name === "sld" ? "slideLayout" : "slideMaster");
  if (!above) return false;
  if (!known.has(above.name)) {
    known.set(above.name, false);
    const shapes = above.xml.all("sp", "tbl").filter((shape) => placeholderOf(shape) === undefined);
    const hasWords = shapes.flatMap((shape) => shape.all("r")).some(({ text }) => /\p{L}/u.test(text));
    known.set(above.name, hasWords || inheritsText(above, known));
  }
  return known.get(above.name) === true;
}

function shapesOn({ xml, reading }: Part): Xml[] {
  const shapes = xml.at("cSld", "spTree")?.children() ?? [];
  if (shapes.some((shape) => placeholderOf(shape) === "ftr" && shape.text.trim())) reading.lose(LOST.margins);
  return shapes.filter((shape) => !MARGINS.includes(placeholderOf(shape) ?? ""));
}

function contentOf(slide: Part): Content {
  const shapes = shapesOn(slide);
  const title = shapes.find((shape) => TITLES.includes(placeholderOf(shape) ?? "") && shape.text.trim());
  const heading = title?.all("p").flatMap((line) => [...lineOf(line, slide), h("br")]);
  const rest = shapes.flatMap((shape) => (shape === title ? [] : shapeOf(shape, slide)));
  // Some programs export a whole slide as its background.
  const backdrop = slide.xml.at("cSld", "bg")?.all("blip") ?? [];
  const pictures = backdrop.map(({ attributes }) => h("p", picture(slide.picture(attributes.embed))));
  return [...(heading ? [h("h2", heading)] : []), ...rest, ...pictures];
}

function notesOf(notes: Part): Content {
  const blocks = shapesOn(notes).flatMap((shape) =>
    shape.name === "sp" ? paragraphsOf(shape.at("txBody"), notes) : shapeOf(shape, notes),
  );
  return blocks.length === 0 ? [] : [h("p", h("strong", "Speaker notes:")), ...blocks];
}
