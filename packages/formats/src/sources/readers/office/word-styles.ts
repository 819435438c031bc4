import { spelled, TICK } from "../lists.ts";
import { isOn, type Xml } from "../xml.ts";
import type { Part } from "./part.ts";

/** Settings of a paragraph or a run, the one that wins first. */
export class Settings {
  readonly #layers: Xml[];

  constructor(layers: (Xml | undefined)[]) {
    this.#layers = layers.filter((layer) => layer !== undefined);
  }

  at(...path: string[]): Xml | undefined {
    return this.#layers.find((layer) => layer.at(...path))?.at(...path);
  }

  value(...path: string[]): string | undefined {
    return this.at(...path)?.attributes.val;
  }

  isOn(name: string): boolean {
    return this.at(name) !== undefined && isOn(this.value(name) ?? "1");
  }
}

/**
 * An exponent may be raised by so many points, and not by the Superscript box. Converters nudge whole phrases by a
 * point, and a large first letter is lowered too. Sizes are in half points.
 */
export function heightByHand(run: Xml, settings: Settings): "superscript" | "subscript" | undefined {
  const rise = Number(settings.value("position") ?? 0);
  const isScript =
    Math.abs(rise) > 2 &&
    Number(settings.value("sz") ?? 0) <= 28 &&
    /^\s*\S{1,8}\s*$/.test(run.at("t")?.text ?? "");
  if (!isScript) return undefined;
  return rise > 0 ? "superscript" : "subscript";
}

/** A style may be based on itself. */
const DEEPEST_STYLE = 20;

export class Styles {
  readonly #byId: Map<string | undefined, Xml>;

  constructor(document: Part) {
    this.#byId = new Map(
      document
        .only("styles")
        ?.xml.children("style")
        .map((style) => [style.attributes.styleId, style]),
    );
  }

  /** A style, and those that it is based on. */
  chain(id: string | undefined): Xml[] {
    const chain: Xml[] = [];
    for (
      let style = id && this.#byId.get(id);
      style && chain.length < DEEPEST_STYLE;
      style = this.#byId.get(style.value("basedOn") ?? "")
    )
      chain.push(style);
    return chain;
  }

  /** Word names its own styles in English, whatever language it shows them in. */
  nameOf(id: string | undefined): string {
    return (this.chain(id)[0]?.value("name") ?? id ?? "").toLowerCase();
  }
}

const NUMERALS: Record<string, string> = {
  lowerLetter: "a",
  upperLetter: "A",
  lowerRoman: "i",
  upperRoman: "I",
};

export interface Numbered {
  level: number;
  /** Set where Markdown would write the number as Word does. */
  number?: number;
  /** As Word shows it, such as "2.1" or "(b)". A plain bullet has none. */
  label: string;
}

/** Word stores no numbers, and counts as it lays a document out. A text that says "repeat step 4" needs them right. */
export class Numbering {
  readonly #lists: Map<string | undefined, Xml>;
  readonly #designs: Map<string | undefined, Xml>;
  readonly #counts = new Map<Xml, number[]>();
  readonly #begun = new Set<string>();

  constructor(document: Part) {
    const xml = document.only("numbering")?.xml;
    this.#lists = new Map(xml?.children("num").map((list) => [list.attributes.numId, list]));
    this.#designs = new Map(
      xml?.children("abstractNum").map((each) => [each.attributes.abstractNumId, each]),
    );
  }

  /** Counts a paragraph, if it is in a list. */
  next(paragraph: Settings): Numbered | undefined {
    const id = paragraph.value("numPr", "numId") ?? "0";
    if (id === "0") return undefined;
    const level = Math.min(8, Math.max(0, Number(paragraph.value("numPr", "ilvl")) || 0));
    const list = this.#lists.get(id);
    const design = this.#designOf(list);
    if (!list || !design) return { level, label: "" };
    const ofLevel = (parent: Xml, name: string, at: number) =>
      parent.children(name).find(({ attributes }) => Number(attributes.ilvl) === at);
    const formatOf = (at: number) =>
      ofLevel(list, "lvlOverride", at)?.at("lvl") ?? ofLevel(design, "lvl", at);
    const startOf = (at: number) => Number(formatOf(at)?.value("start") ?? 1);

    const counts = this.#counts.get(design) ?? [];
    const restart = this.#begun.has(`${id} ${level}`)
      ? undefined
      : ofLevel(list, "lvlOverride", level)?.value("startOverride");
    this.#begun.add(`${id} ${level}`);
    const number = Number(restart ?? (counts[level] ?? startOf(level) - 1) + 1);
    counts.length = level;
    counts[level] = number;
    this.#counts.set(design, counts);

    const kind = formatOf(level)?.value("numFmt") ?? "decimal";
    const pattern = formatOf(level)?.value("lvlText") ?? "";
    if (kind === "bullet") return { level, label: TICK.test(pattern) ? pattern : "" };
    const label = pattern.replace(/%(\d)/g, (_, place: string) => {
      const at = Number(place) - 1;
      const written = formatOf(at)?.value("numFmt") ?? "";
      return written === "none" ? "" : spelled(counts[at] ?? startOf(at), NUMERALS[written]);
    });
    return label === `${number}.` || label === `${number})` ? { level, number, label } : { level, label };
  }

  #designOf(list: Xml | undefined): Xml | undefined {
    const design = this.#designs.get(list?.value("abstractNumId"));
    const style = design?.value("numStyleLink");
    return style ? [...this.#designs.values()].find((each) => each.value("styleLink") === style) : design;
  }
}
