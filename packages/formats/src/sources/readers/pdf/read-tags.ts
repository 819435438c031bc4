import type { Tag } from "./layout.ts";
import type { Pdfium } from "./pdfium.ts";

const ROLES: Record<string, Tag["role"]> = {
  Title: "heading",
  P: "paragraph",
  LI: "item",
  Caption: "caption",
  Figure: "figure",
  TD: "cell",
  TH: "cell",
};
const INLINE =
  /^(?:Span|Link|Em|Strong|Code|Lbl|LBody|NonStruct|Reference|Quote|Sub|Annot|Formula|Ruby|R[BTP])$/;
const MOST_DEPTH = 60;
/** Each page's tree has a slot for every part of the whole document, so in a very long one tags would take quadratic time. */
const MOST_SLOTS = 5_000;

/** Reads what a tagged PDF says that the parts of its pages are. */
export class TagReader {
  readonly #pdfium: Pdfium;
  #slots = 0;

  constructor(pdfium: Pdfium) {
    this.#pdfium = pdfium;
  }

  /** By the id that marks content on the page. */
  tagsOf(page: number): Map<number, Tag> {
    const { api, direct } = this.#pdfium;
    const tags = new Map<number, Tag>();
    const tree = this.#slots > MOST_SLOTS ? 0 : api.FPDF_StructTree_GetForPage(page);
    if (!tree) return tags;
    let order = 0;
    this.#slots = api.FPDF_StructTree_CountChildren(tree);

    const visit = (element: number, above: Above) => {
      if (!element || above.depth > MOST_DEPTH) return;
      const type = this.#pdfium.text("utf16le", (...to) => api.FPDF_StructElement_GetType(element, ...to));
      const within = {
        ...above,
        depth: above.depth + 1,
        lists: above.lists + Number(type === "L"),
        ...(type === "Table" && { table: element }),
        ...(type === "TR" && { row: element }),
      };
      within.tag = this.#tagFor(element, type, within);
      const children = api.FPDF_StructElement_CountChildren(element);
      this.#slots += children;
      for (let index = 0; index < children; index++) {
        const child = direct.FPDF_StructElement_GetChildAtIndex(element, index);
        const id = child ? -1 : direct.FPDF_StructElement_GetChildMarkedContentID(element, index);
        if (id < 0) {
          visit(child, within);
          continue;
        }
        // Text that lies loose among other parts has its own place between them.
        if (within.tag.role === "other" && within.tag.order !== order)
          within.tag = { role: "other", order: 0 };
        within.tag.order ||= ++order;
        tags.set(id, within.tag);
      }
    };
    const top: Above = { tag: { role: "other", order: 0 }, depth: 0, lists: 0, table: 0, row: 0 };
    for (let index = 0, count = this.#slots; index < count; index++)
      visit(api.FPDF_StructTree_GetChildAtIndex(tree, index), top);
    api.FPDF_StructTree_Close(tree);
    return tags;
  }

  #tagFor(element: number, type: string, { tag, lists, table, row }: Above): Tag {
    const { api } = this.#pdfium;
    const level = /^H([1-6])?$/.exec(type);
    const role = level ? "heading" : ROLES[type];
    if (role === "figure") {
      const description = this.#pdfium.text("utf16le", (...to) =>
        api.FPDF_StructElement_GetAltText(element, ...to),
      );
      return { role, order: 0, description };
    }
    if (role === "cell") return { role, order: 0, cell: { table, row } };
    if (tag.role === "cell" || (!role && INLINE.test(type))) return tag;
    if (role === "item") return { role, order: 0, level: lists };
    if (tag.role !== "other" && tag.role !== "figure" && role !== "heading") return tag;
    return { role: role ?? "other", order: 0, level: level?.[1] ? Number(level[1]) : undefined };
  }
}

interface Above {
  tag: Tag;
  depth: number;
  lists: number;
  table: number;
  row: number;
}
