import type { Marks } from "../markup.ts";
import type { Xml } from "../xml.ts";

/** A style may be based on itself. */
const DEEPEST_STYLE = 20;

/** OpenDocument says nothing on an element itself: even one raised digit has a style. */
export class Styles {
  readonly #byName: Map<string | undefined, Xml>;

  constructor(files: Xml[]) {
    const styles = files
      .flatMap((file) => file.children("styles", "automatic-styles"))
      .flatMap((list) => list.children());
    this.#byName = new Map(styles.map((style) => [style.attributes.name, style]));
  }

  /** Of an element's style and those that it is based on, with spaces between. */
  names(element: Xml): string {
    return [
      element.attributes["style-name"],
      ...this.#chain(element).map(({ attributes }) => attributes["parent-style-name"]),
    ].join(" ");
  }

  setting(element: Xml, name: string): string | undefined {
    const groups = this.#chain(element).flatMap((style) => style.children());
    return groups.find(({ attributes }) => name in attributes)?.attributes[name];
  }

  isHidden(element: Xml): boolean {
    return this.setting(element, "display") === "none";
  }

  marks(element: Xml): Marks {
    const position = this.setting(element, "text-position") ?? "0";
    const stroke = this.setting(element, "text-line-through-style");
    return {
      struck: stroke === undefined ? undefined : stroke !== "none",
      raised: position.startsWith("super") || Number.parseFloat(position) > 0,
      lowered: position.startsWith("sub") || Number.parseFloat(position) < 0,
      bold: this.setting(element, "font-weight") === "bold",
      italic: this.setting(element, "font-style") === "italic",
      code: /Source_(?:20_)?Text|Verbatim/.test(this.names(element)),
    };
  }

  /** How a list is numbered at a level, counted from 0. */
  ofList(name: string | undefined, level: number): Xml["attributes"] {
    const levels = this.#byName.get(name ?? "")?.children() ?? [];
    return levels.find(({ attributes }) => Number(attributes.level) === level + 1)?.attributes ?? {};
  }

  #chain({ attributes }: Xml): Xml[] {
    const chain: Xml[] = [];
    let style = this.#byName.get(attributes["style-name"] ?? "");
    while (style && chain.length < DEEPEST_STYLE) {
      chain.push(style);
      style = this.#byName.get(style.attributes["parent-style-name"] ?? "");
    }
    return chain;
  }
}
