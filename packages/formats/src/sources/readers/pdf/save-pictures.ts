import { areaOf, heightOf, type Page, type Picture, upright, widthOf } from "./layout.ts";
import type { Pdfium } from "./pdfium.ts";
import { isImage, matrixOf, objectsOf } from "./read-objects.ts";

const MOST_PIXELS_ACROSS = 1_600;
const AS_RGBA = 0x10;
const WHITE = 0xffffffff;

/** A photograph is given as the JPEG that it is. Anything else is drawn as the page shows it, with its masks and labels. */
export function bytesOf(pdfium: Pdfium, handle: number, page: Page, picture: Picture): Uint8Array {
  return storedJpeg(pdfium, handle, picture) ?? rendered(pdfium, handle, page, picture);
}

function storedJpeg(pdfium: Pdfium, page: number, picture: Picture): Uint8Array | undefined {
  const { api, out, int } = pdfium;
  const drawn = picture.identity && objectsOf(pdfium, page, new Map())[picture.order];
  if (!drawn || !isImage(drawn)) return undefined;
  const { object } = drawn;
  const last = api.FPDFImageObj_GetImageFilterCount(object) - 1;
  if (pdfium.text("utf8", (...to) => api.FPDFImageObj_GetImageFilter(object, last, ...to)) !== "DCTDecode")
    return undefined;
  const [across, , , up] = matrixOf(pdfium, object, drawn.matrix);
  const isWholeAndUpright =
    across > 0 && up > 0 && across * up > 0.98 * areaOf(picture) && api.FPDFPage_GetRotation(page) === 0;
  api.FPDFImageObj_GetImageMetadata(object, page, out);
  // With more bits to a pixel it is CMYK, which browsers show in the wrong colours.
  const isPlain = int(4) <= 24 && int(5) !== 3 && !api.FPDFPageObj_HasTransparency(object);
  return isWholeAndUpright && isPlain
    ? pdfium.bytes((...to) => api.FPDFImageObj_GetImageDataDecoded(object, ...to))
    : undefined;
}

function rendered(pdfium: Pdfium, handle: number, { turn }: Page, picture: Picture): Uint8Array {
  const { api, out, int } = pdfium;
  const longest = Math.max(widthOf(picture), heightOf(picture));
  const scale = Math.min(Math.max(1, picture.density), MOST_PIXELS_ACROSS / longest);
  const whole = [
    Math.round(api.FPDF_GetPageWidthF(handle) * scale),
    Math.round(api.FPDF_GetPageHeightF(handle) * scale),
  ] as const;
  const corner = (x: number, y: number) => {
    api.FPDF_PageToDevice(handle, 0, 0, ...whole, 0, ...upright(turn, x, y), out, out + 4);
    return [int(0), int(1)] as const;
  };
  const [[x1, y1], [x2, y2]] = [corner(picture.left, picture.top), corner(picture.right, picture.bottom)];
  const [width, height] = [Math.abs(x2 - x1) || 1, Math.abs(y2 - y1) || 1];

  const bitmap = api.FPDFBitmap_Create(width, height, 1);
  api.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
  api.FPDF_RenderPageBitmap(bitmap, handle, -Math.min(x1, x2), -Math.min(y1, y2), ...whole, 0, AS_RGBA);
  const size = api.EPDF_PNG_EncodeRGBA(
    api.FPDFBitmap_GetBuffer(bitmap),
    width,
    height,
    api.FPDFBitmap_GetStride(bitmap),
    6,
    out,
  );
  api.FPDFBitmap_Destroy(bitmap);
  return size > 0 ? pdfium.take(int(0), size) : new Uint8Array();
}
