import { createHash } from "node:crypto";
import {
  around,
  type Box,
  heightOf,
  type Picture,
  type Shape,
  type Tag,
  type Turn,
  uprightBox,
  widthOf,
} from "./layout.ts";
import type { Pdfium } from "./pdfium.ts";

const [TEXT, PATH, IMAGE, FORM] = [1, 2, 3, 5];
const [LINE_TO, MOVE_TO] = [0, 2];
const MOST_DEPTH = 20;
/** A map or a scatter plot has far more. They add nothing to what the first say of where the drawing is. */
const MOST_SHAPES = 4_000;
const MOST_SEGMENTS = 2_000;
const THIN = 3;

type Matrix = readonly [number, number, number, number, number, number];

/** Something that the page draws, with what it inherits from the forms around it. */
export interface Drawn {
  type: number;
  object: number;
  matrix: Matrix;
  order: number;
  tag: Tag | undefined;
  artifact: boolean;
}

export function objectsOf(pdfium: Pdfium, page: number, tags: Map<number, Tag>): Drawn[] {
  const { api, out } = pdfium;
  const all: Drawn[] = [];
  const isArtifact = (object: number) =>
    Array.from({ length: api.FPDFPageObj_CountMarks(object) }, (_, at) =>
      api.FPDFPageObj_GetMark(object, at),
    ).some(
      (mark) =>
        pdfium.text("utf16le", (...to) =>
          api.FPDFPageObjMark_GetName(mark, ...to, out) ? pdfium.int(0) : 0,
        ) === "Artifact",
    );
  const visit = (object: number, above: Pick<Drawn, "matrix" | "tag" | "artifact">, depth: number) => {
    const type = api.FPDFPageObj_GetType(object);
    const tag =
      above.tag ?? (tags.size > 0 ? tags.get(api.FPDFPageObj_GetMarkedContentID(object)) : undefined);
    const artifact = above.artifact || (!tag && type !== PATH && isArtifact(object));
    if (type !== FORM) all.push({ type, object, matrix: above.matrix, order: all.length, tag, artifact });
    else if (depth < MOST_DEPTH) {
      const inner = { matrix: matrixOf(pdfium, object, above.matrix), tag, artifact };
      for (let at = 0, count = api.FPDFFormObj_CountObjects(object); at < count; at++)
        visit(api.FPDFFormObj_GetObject(object, at), inner, depth + 1);
    }
  };
  for (let at = 0, count = api.FPDFPage_CountObjects(page); at < count; at++)
    visit(
      api.FPDFPage_GetObject(page, at),
      { matrix: [1, 0, 0, 1, 0, 0], tag: undefined, artifact: false },
      0,
    );
  return all;
}

export const isText = ({ type }: Drawn) => type === TEXT;
export const isImage = ({ type }: Drawn) => type === IMAGE;

/** An object's own matrix, followed by `outer`. */
export function matrixOf({ api, out, float }: Pdfium, object: number, outer: Matrix): Matrix {
  api.FPDFPageObj_GetMatrix(object, out);
  const linear: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  return [
    ...apply(linear, float(0), float(1)),
    ...apply(linear, float(2), float(3)),
    ...apply(outer, float(4), float(5)),
  ];
}

function apply([a, b, c, d, e, f]: Matrix, x: number, y: number): [number, number] {
  return [a * x + c * y + e, b * x + d * y + f];
}

function boxOf({ api, out, float }: Pdfium, { object, matrix }: Drawn, turn: Turn): Box {
  api.FPDFPageObj_GetBounds(object, out, out + 4, out + 8, out + 12);
  return uprightBox(turn, ...apply(matrix, float(0), float(1)), ...apply(matrix, float(2), float(3)));
}

export function imagesOf(pdfium: Pdfium, objects: Drawn[], turn: Turn): Picture[] {
  const { api, out, int } = pdfium;
  const images = objects.filter((drawn) => isImage(drawn) && !drawn.artifact);
  return images.slice(0, MOST_SHAPES).map((drawn) => {
    const { object, order, tag } = drawn;
    const box = boxOf(pdfium, drawn, turn);
    api.FPDFImageObj_GetImagePixelSize(object, out, out + 4);
    const density = Math.max(int(0), int(1)) / Math.max(widthOf(box), heightOf(box), 1);
    const place = [box.left, box.top, box.right].map(Math.round).join();
    const checksum = checksumOf(pdfium, object);
    return { kind: "picture", ...box, order, tag, density, identity: `${place} ${checksum}` };
  });
}

function checksumOf(pdfium: Pdfium, image: number): string {
  const bytes = pdfium.bytes((...to) => pdfium.api.FPDFImageObj_GetImageDataRaw(image, ...to));
  return createHash("sha1").update(bytes).digest("base64");
}

/** The page's shapes, and the level and upright lines among them, which may rule a table or strike out a word. */
export function shapesOf(pdfium: Pdfium, objects: Drawn[], turn: Turn): { shapes: Shape[]; rules: Box[] } {
  const { api, direct, out, int, float } = pdfium;
  const shapes: Shape[] = [];
  const rules: Box[] = [];
  for (const drawn of objects.filter(({ type }) => type === PATH).slice(0, MOST_SHAPES)) {
    const { object, order, tag } = drawn;
    api.FPDFPath_GetDrawMode(object, out, out + 4);
    const isStroked = int(1) !== 0;
    const matrix = matrixOf(pdfium, object, drawn.matrix);
    const count = api.FPDFPath_CountSegments(object);
    const figures: Box[][] = [];
    let plain = count <= MOST_SEGMENTS;
    let from: [number, number] = [0, 0];
    for (let at = 0; plain && at < count; at++) {
      const segment = direct.FPDFPath_GetPathSegment(object, at);
      const type = direct.FPDFPathSegment_GetType(segment);
      direct.FPDFPathSegment_GetPoint(segment, out, out + 4);
      const to = apply(matrix, float(0), float(1));
      const edge = uprightBox(turn, ...from, ...to);
      from = to;
      if (type === MOVE_TO) figures.push([]);
      else if (type === LINE_TO && Math.min(widthOf(edge), heightOf(edge)) < 1.5) figures.at(-1)?.push(edge);
      else plain = false;
    }
    shapes.push({ ...boxOf(pdfium, drawn, turn), order, tag, plain });
    if (!plain || rules.length > MOST_SHAPES) continue;
    // Many programs draw a line as a thin, filled rectangle.
    const drawnLines = isStroked ? figures.flat() : figures.map(around);
    rules.push(...drawnLines.filter((box) => widthOf(box) < THIN !== heightOf(box) < THIN));
  }
  return { shapes, rules };
}
