import { init, type WrappedPdfiumModule } from "@embedpdf/pdfium";
import { tooLarge, Unreadable } from "../reading.ts";

/** What the package's types leave out. The views are replaced whenever the memory grows. */
interface Heap {
  HEAPU8: Uint8Array;
  HEAP32: Int32Array;
  HEAPF32: Float32Array;
  HEAPF64: Float64Array;
}

/** The functions that are called for every glyph, segment or tag. They take and give only numbers. */
type Direct = Pick<
  WrappedPdfiumModule,
  | `FPDFText_${"GetUnicode" | "GetTextObject" | "GetCharBox" | "GetLooseCharBox" | "GetCharOrigin" | "HasUnicodeMapError" | "IsGenerated" | "GetMatrix"}`
  | `FPDF_StructElement_GetChild${"AtIndex" | "MarkedContentID"}`
  | `FPDFPathSegment_Get${"Type" | "Point"}`
  | "FPDFPath_GetPathSegment"
>;

const WRONG_PASSWORD = 4;
const UNKNOWN_PROTECTION = 5;

/**
 * PDFium, the engine in Chromium, as WebAssembly. It has the character maps of Chinese, Japanese and Korean built in,
 * and gives the place of each glyph. Its functions take addresses, and write their answers to `out`.
 */
export class Pdfium {
  readonly api: WrappedPdfiumModule;
  /** The same functions without their wrappers, which took a third of the time of reading a page. */
  readonly direct: Direct;
  readonly out: number;
  readonly #heap: Heap;

  private constructor(api: WrappedPdfiumModule) {
    api.PDFiumExt_Init();
    this.api = api;
    this.direct = api.pdfium.wasmExports as unknown as Direct;
    this.#heap = api.pdfium as unknown as Heap;
    this.out = this.#allocate(64);
  }

  static async start(): Promise<Pdfium> {
    return new Pdfium(await init({}));
  }

  /** The value at an index of `out`. */
  int = (index: number) => this.#heap.HEAP32[this.out / 4 + index] ?? 0;
  float = (index: number) => this.#heap.HEAPF32[this.out / 4 + index] ?? 0;
  double = (index: number) => this.#heap.HEAPF64[this.out / 8 + index] ?? 0;

  /** For the functions that give the size that they need when they are given no buffer. */
  bytes(fill: (buffer: number, size: number) => number): Buffer {
    const size = fill(0, 0);
    if (size <= 0) return Buffer.alloc(0);
    const buffer = this.#allocate(size);
    fill(buffer, size);
    return this.take(buffer, size);
  }

  text(encoding: "utf8" | "utf16le", fill: (buffer: number, size: number) => number): string {
    return this.bytes(fill).toString(encoding).replaceAll("\0", "");
  }

  /** Copies memory out, and frees it. */
  take(address: number, size: number): Buffer {
    const copy = Buffer.from(this.#heap.HEAPU8.subarray(address, address + size));
    this.api.pdfium.wasmExports.free(address);
    return copy;
  }

  withDocument<T>(bytes: Uint8Array, use: (document: number) => T): T {
    const address = this.#allocate(bytes.length);
    this.#heap.HEAPU8.set(bytes, address);
    const document = this.api.FPDF_LoadMemDocument(address, bytes.length, "");
    try {
      if (document) return use(document);
      if (![WRONG_PASSWORD, UNKNOWN_PROTECTION].includes(this.api.FPDF_GetLastError()))
        throw new Error("Not a PDF");
      throw new Unreadable(
        "it is protected by a password",
        "Save a copy without the password, and add that.",
      );
    } finally {
      this.api.FPDF_CloseDocument(document);
      this.api.pdfium.wasmExports.free(address);
    }
  }

  /** Undefined for a page that is damaged. */
  withPage<T>(document: number, number: number, use: (page: number) => T): T | undefined {
    const page = this.api.FPDF_LoadPage(document, number - 1);
    if (!page) return undefined;
    const result = use(page);
    this.api.FPDF_ClosePage(page);
    return result;
  }

  #allocate(size: number): number {
    const address = this.api.pdfium.wasmExports.malloc(size);
    if (!address) throw tooLarge();
    return address;
  }
}
