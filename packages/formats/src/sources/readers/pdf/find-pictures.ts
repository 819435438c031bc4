import { groupBy } from "@dogear/basics";
import {
  areaOf,
  around,
  type Box,
  clustersOf,
  heightOf,
  holdsMiddleOf,
  type Line,
  overlapAcross,
  overlapDown,
  type Page,
  type Picture,
  type Placed,
  type Shape,
  touches,
  widthOf,
} from "./layout.ts";

/** In points. Anything smaller is an icon, a bullet or an ornament. */
const SMALLEST = 24;
const DRAWING_DENSITY = 2;
const CAPTION =
  /^(?:fig(?:ur[ea]?)?\.?|abb(?:ildung|\.)?|illustration|image[mn]?|photo|foto|picture|diagram|chart|plate|рис(?:унок|\.)?|図|图|圖)\s*[\dIVX]/i;

/** Adds the page's images and drawings, and takes their captions and labels out of its lines. */
export function findPictures(page: Page, images: Picture[], shapes: Shape[]): Page {
  const free = new Set([...page.lines, ...page.turned]);
  const take = (lines: Line[]) => lines.filter((line) => free.delete(line));
  // What lies behind a page's text is its background, or the scan that the text was recognised in.
  const isBackground = (box: Box) =>
    areaOf(box) > 0.7 * areaOf(page.box) && charactersIn(box, page.lines) > 40;
  const isLarge = (box: Box) => Math.min(widthOf(box), heightOf(box)) >= SMALLEST;

  // One picture is often stored as strips.
  const photos = clustersOf(
    images.filter((image) => !isBackground(image)),
    0.5,
  )
    .filter(isLarge)
    .flatMap(({ members, ...box }): Picture[] => {
      const identity = members.map((each) => each.identity).join();
      return members[0]
        ? [{ ...members[0], ...box, identity, caption: take(captionOf(box, members, free)) }]
        : [];
    });

  const loose = shapes.filter(
    (shape) =>
      !isBackground(shape) && ![...page.tables, ...photos].some((taken) => holdsMiddleOf(taken, shape)),
  );
  const drawings = clustersOf(loose, 8)
    .filter((cluster) => isLarge(cluster) && cluster.members.length > 1)
    .flatMap(({ members, ...drawn }): Picture[] => {
      // The figures on an axis stand just outside a chart, and the axis's name just outside those.
      const labels = labelsOf(around([drawn, ...labelsOf(drawn, free)]), free);
      const box = around([drawn, ...labels]);
      const caption = captionOf(box, members, free).filter((line) => !labels.includes(line));
      const tag = members.find((shape) => shape.tag?.role === "figure")?.tag;
      const inked = labels.reduce((sum, line) => sum + areaOf(line), 0) / areaOf(box);
      const curves = members.filter(({ plain }) => !plain).length;
      const isPie = curves > 1 && areaOf(drawn) > 0.05 * areaOf(page.box) && inked < 0.03;
      const isDrawing = caption.length > 0 || tag || curves >= 6 || isPie || hasAxis(labels);
      // A box around a paragraph is no drawing.
      if (!isDrawing || inked > 0.2 || labels.some(({ text }) => text.length > 70)) return [];
      const order = members[0]?.order ?? 0;
      return [
        {
          kind: "picture",
          ...box,
          order,
          tag,
          identity: undefined,
          density: DRAWING_DENSITY,
          caption: take(caption),
          labels: take(labels),
        },
      ];
    });
  const left = (lines: Line[]) => lines.filter((line) => free.has(line));
  return { ...page, lines: left(page.lines), turned: left(page.turned), pictures: [...photos, ...drawings] };
}

function labelsOf(drawing: Box, lines: ReadonlySet<Line>): Line[] {
  const isBeside = (line: Line) =>
    touches(drawing, line, 1.5 * line.size) &&
    line.text.length <= 20 &&
    !line.bold &&
    !line.monospaced &&
    !CAPTION.test(line.text) &&
    !/[.:]$/.test(line.text);
  return [...lines].filter((line) => holdsMiddleOf(drawing, line) || isBeside(line));
}

/** Numbers that stand one above another and fall by equal steps. Unlike a table's, most have nothing beside them. */
export function hasAxis(labels: Line[]): boolean {
  const numbers = labels.filter(({ text }) => /^[-−]?\d[\d.,\s]*[%€]?$/.test(text));
  return [...groupBy(numbers, ({ right }) => Math.round(right / 4)).values()].some((column) => {
    if (column.length < 4) return false;
    const values = column
      .toSorted((a, b) => a.top - b.top)
      .map(({ text }) => Number(text.replace("−", "-").replace(/[,\s%€]/g, "")));
    const steps = values.slice(1).map((value, at) => Number(((values[at] ?? 0) - value).toPrecision(6)));
    if (!steps.every((step) => step > 0 && step === steps[0])) return false;
    const isAlone = (line: Line) => !labels.some((other) => other !== line && overlapDown(line, other) > 0);
    return column.filter(isAlone).length * 2 > column.length;
  });
}

function charactersIn(box: Box, lines: Line[]): number {
  return lines.reduce((sum, line) => sum + (holdsMiddleOf(box, line) ? line.text.length : 0), 0);
}

/** The paragraph just below a picture, or else just above it, if it is tagged or worded as a caption. */
function captionOf(picture: Box, parts: Placed[], free: ReadonlySet<Line>): Line[] {
  const lines = [...free];
  const isCaption = (line: Line) =>
    (CAPTION.test(line.text) || line.tag?.role === "caption") &&
    (overlapAcross(picture, line) > -4 * line.size || parts.some(({ order }) => line.order === order + 1));
  const first =
    lines.find(
      (line) => isCaption(line) && line.bottom > picture.bottom && line.top - picture.bottom < 5 * line.size,
    ) ??
    lines.find(
      (line) => isCaption(line) && line.top < picture.top && picture.top - line.bottom < 2 * line.size,
    );
  if (!first) return [];
  const caption = [first];
  for (const line of lines.slice(lines.indexOf(first) + 1)) {
    const drop = line.baseline - (caption.at(-1)?.baseline ?? 0);
    const goesOn = drop >= 0 && drop < 1.45 * first.size && Math.abs(line.size - first.size) < 0.5;
    if (!goesOn || line.tag !== first.tag || CAPTION.test(line.text)) break;
    caption.push(line);
  }
  return caption;
}
