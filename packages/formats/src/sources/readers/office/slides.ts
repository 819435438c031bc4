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
  const slides = (deck.xml.at("sldIdLst")?.children() ?? []).map(({ attributes }, index) => {
    reading.place = `slide ${index + 1}`;
    const slide = deck.part(attributes.id);
    if (!slide) throw new Error(`Slide ${index + 1} is missing.`);
    if (!isOn(slide.xml.attributes.show ?? "1")) return reading.lose(LOST.hiddenSlides);
    if (slide.related("comments").length > 0) reading.lose(LOST.comments);
    const markdown = markdownOf([...contentOf(slide), ...slide.related("notesSlide").flatMap(notesOf)]);
    return markdown && `${placeMark("slide", index + 1)}\n\n${markdown}`;
  });
  return slides.filter(Boolean).join("\n\n");
};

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
