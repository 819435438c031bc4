import { SaxesParser } from "saxes";

/** An element. Names have no prefix, since each program chooses its own. */
export class Xml {
  readonly name: string;
  readonly attributes: Record<string, string | undefined>;
  readonly nodes: (Xml | string)[] = [];

  constructor(name: string, attributes: Record<string, string> = {}) {
    this.name = name;
    this.attributes = attributes;
  }

  /** With no names, all of them. */
  children(...names: string[]): Xml[] {
    return this.nodes.filter(
      (node): node is Xml => typeof node !== "string" && (names.length === 0 || names.includes(node.name)),
    );
  }

  /** The first child of the first name, its child of the second name, and so on. */
  at(...path: string[]): Xml | undefined {
    const [name, ...rest] = path;
    if (name === undefined) return this;
    return this.nodes
      .find((node): node is Xml => typeof node !== "string" && node.name === name)
      ?.at(...rest);
  }

  /** The `val` attribute at a path, which is how Office writes most settings. */
  value(...path: string[]): string | undefined {
    return this.at(...path)?.attributes.val;
  }

  /** At any depth, but not inside one another. */
  all(...names: string[]): Xml[] {
    return this.children().flatMap((child) => (names.includes(child.name) ? child : child.all(...names)));
  }

  get text(): string {
    return this.nodes.map((node) => (typeof node === "string" ? node : node.text)).join("");
  }
}

const withoutPrefix = (name: string) => name.slice(name.indexOf(":") + 1);

/** Throws if the XML is not well formed. Entities that a file declares are never expanded or fetched. */
export function parseXml(xml: string): Xml {
  const document = new Xml("");
  const open = [document];
  const parser = new SaxesParser({ position: false });
  const addText = (text: string) => open.at(-1)?.nodes.push(text);
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", (tag) => {
    const attributes: Record<string, string> = {};
    // A slide has both `id` and `r:id`, and it is the second that is wanted.
    for (const [name, value] of Object.entries(tag.attributes))
      if (name.includes(":") || !(name in attributes)) attributes[withoutPrefix(name)] = value;
    open.push(new Xml(withoutPrefix(tag.name), attributes));
  });
  parser.on("closetag", () => {
    const element = open.pop() ?? document;
    // Office writes a new feature twice: as it is, and as older versions can show it.
    const nodes = element.name === "AlternateContent" ? (element.children()[0]?.nodes ?? []) : [element];
    open.at(-1)?.nodes.push(...nodes);
  });
  parser.write(xml).close();
  return document.children()[0] ?? document;
}

export function isOn(value: string | undefined): boolean {
  return value === "1" || value === "true" || value === "on";
}
