import { groupBy } from "@dogear/basics";
import type { Reading } from "../reading.ts";
import { findPictures } from "./find-pictures.ts";
import { ruledTables } from "./find-tables.ts";
import { type Box, commonest, type Page, type Turn, upright, uprightBox } from "./layout.ts";
import {
  type Glyph,
  isMath,
  makeLines,
  type Surroundings,
  slantedLines,
  withDrawnBullets,
} from "./make-lines.ts";
import type { Pdfium } from "./pdfium.ts";
import { glyphsOf, UNREADABLE } from "./read-glyphs.ts";
import { imagesOf, isText, objectsOf, shapesOf } from "./read-objects.ts";
import type { TagReader } from "./read-tags.ts";

const [LINK, STRIKE_OUT, POPUP, FORM_FIELD] = [2, 12, 16, 20];

interface Source {
  pdfium: Pdfium;
  document: number;
  tags: TagReader;
  reading: Reading;
}

/** All that is on one page, as lines, ruled tables and pictures. Nothing is known yet of the other pages. */
export function readPage(source: Source, handle: number, number: number): Page {
  const { pdfium, reading } = source;
  const { api, out, float } = pdfium;
  const objects = objectsOf(pdfium, handle, source.tags.tagsOf(handle));
  const glyphs = legible(glyphsOf(pdfium, handle, objects, reading), reading);
  if (glyphs.some(isMath))
    reading.lose(
      "Equations were read as plain text, so their fractions and roots may be wrong. For exact ones, add the Word or LaTeX file",
    );

  const byTurn = groupBy(
    glyphs.filter(({ style }) => !style.slanted),
    ({ style }) => style.turn,
  );
  const turn = commonest(byTurn, ([each, { length }]) => [each, length]) ?? 0;
  const { shapes, rules } = shapesOf(pdfium, objects, turn);
  const { links, rules: strikes } = annotationsOf(source, handle, turn);
  api.FPDF_GetPageBoundingBox(handle, out);
  const box = uprightBox(turn, float(0), float(1), float(2), float(3));

  const lines = withDrawnBullets(
    makeLines(byTurn.get(turn) ?? [], { rules: [...rules, ...strikes], links }),
    shapes,
  );
  const turned = [...groupBy(glyphs, ({ style }) => style.turn)].flatMap(([own, some]) => {
    const level = own === turn ? [] : makeLines(byTurn.get(own) ?? [], { rules: [], links: [] });
    return [...level, ...slantedLines(some.filter(({ style }) => style.slanted))].map((line) => ({
      ...line,
      ...uprightBox(turn, ...upright(own, line.left, line.top), ...upright(own, line.right, line.bottom)),
    }));
  });
  const content = glyphs.filter(({ style }) => !style.artifact);
  const tagged = content.filter(({ style }) => style.tag).length > 0.7 * content.length;
  const page: Page = {
    number,
    box,
    turn,
    lines,
    turned,
    tagged,
    hasGlyphs: objects.some(isText),
    pictures: [],
    tables: [],
  };
  return findPictures(ruledTables(page, rules), imagesOf(pdfium, objects, turn), shapes);
}

/** A font need not say which letters its glyphs are. Where most do not, the rest is not worth having. */
function legible(glyphs: Glyph[], reading: Reading): Glyph[] {
  const inked = glyphs.filter(({ text }) => text !== " ");
  const isUnknown = (glyph: Glyph | undefined) =>
    glyph !== undefined && glyph.text >= "\ue000" && /[\p{Co}\ufffd]/u.test(glyph.text);
  // One alone at the start of a line is a bullet.
  const lost = inked.filter((glyph, at) => isUnknown(glyph) && inked[at - 1]?.baseline === glyph.baseline);
  if (lost.length === 0) return glyphs;
  reading.lose(
    `Some characters are in a font that does not say what they are, and show as ${UNREADABLE} or were left out. Run the file through text recognition (OCR), or add the document that it was made from`,
  );
  for (const glyph of lost) glyph.text = UNREADABLE;
  return lost.length * 2 > inked.length ? [] : glyphs;
}

function annotationsOf({ pdfium, document, reading }: Source, page: number, turn: Turn): Surroundings {
  const { api, out, float } = pdfium;
  const found: Surroundings = { links: [], rules: [] };
  for (let at = 0, count = api.FPDFPage_GetAnnotCount(page); at < count; at++) {
    const annotation = api.FPDFPage_GetAnnot(page, at);
    const type = api.FPDFAnnot_GetSubtype(annotation);
    const has = (key: string) => api.FPDFAnnot_GetStringValue(annotation, key, 0, 0) > 2;
    const boxes = (): Box[] => {
      const quads = Array.from({ length: api.FPDFAnnot_CountAttachmentPoints(annotation) }, (_, quad) => {
        api.FPDFAnnot_GetAttachmentPoints(annotation, quad, out);
        const [xs, ys] = [[0, 2, 4, 6].map(float), [1, 3, 5, 7].map(float)];
        return uprightBox(turn, Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys));
      });
      api.FPDFAnnot_GetRect(annotation, out);
      return quads.length > 0 ? quads : [uprightBox(turn, float(0), float(1), float(2), float(3))];
    };

    if (type === LINK) {
      const action = api.FPDFLink_GetAction(api.FPDFAnnot_GetLink(annotation));
      const address = pdfium.text("utf8", (...to) => api.FPDFAction_GetURIPath(document, action, ...to));
      if (/^(?:https?|mailto):/i.test(address))
        found.links.push(...boxes().map((box) => ({ ...box, address })));
    } else if (type === STRIKE_OUT) {
      const middle = ({ top, bottom }: Box) => (top + bottom) / 2;
      found.rules.push(...boxes().map((box) => ({ ...box, top: middle(box), bottom: middle(box) })));
    } else if (type === FORM_FIELD ? has("V") : type !== POPUP && has("Contents")) {
      reading.lose(
        "Comments, and what was typed into forms, were left out. To have them, print the file to a new PDF with them showing",
      );
    }
    api.FPDFPage_CloseAnnot(annotation);
  }
  return found;
}
