import { posix } from "node:path";
import type { CourseFile } from "../../../archive/course-file.ts";
import { type Container, openContainer, partAt } from "../container.ts";
import type { Reading } from "../reading.ts";
import { Xml } from "../xml.ts";

/** One XML file inside a Word, PowerPoint or Excel file, and what it refers to. */
export class Part {
  readonly name: string;
  readonly reading: Reading;
  readonly #container: Container;
  readonly #relationships: Map<string | undefined, Xml["attributes"]>;
  #xml: Xml | undefined;

  constructor(container: Container, name: string) {
    this.#container = container;
    this.name = name;
    this.reading = container.reading;
    const list = posix.join(posix.dirname(name), "_rels", `${posix.basename(name)}.rels`);
    const listed = container.has(list) ? container.xml(list) : new Xml("");
    this.#relationships = new Map(listed.children().map(({ attributes }) => [attributes.Id, attributes]));
  }

  get xml(): Xml {
    this.#xml ??= this.#container.xml(this.name);
    return this.#xml;
  }

  /** The parts that it refers to whose type ends in this word, such as "styles". */
  related(type: string): Part[] {
    return [...this.#relationships].flatMap(
      ([id, { Type }]) => (Type?.endsWith(`/${type}`) && this.part(id)) || [],
    );
  }

  /** The one part of a type. Programs that leave out the reference still give it its usual name. */
  only(type: string): Part | undefined {
    const usual = partAt(`${type}.xml`, this.name);
    return (
      this.related(type)[0] ?? (this.#container.has(usual) ? new Part(this.#container, usual) : undefined)
    );
  }

  part(id: string | undefined): Part | undefined {
    const name = this.#inside(id);
    return name !== undefined && this.#container.has(name) ? new Part(this.#container, name) : undefined;
  }

  picture(id: string | undefined): string | undefined {
    return this.#container.picture(this.#inside(id));
  }

  /** Where a link leads, if that is out of the file. */
  address(id: string | undefined): string | undefined {
    const { Target, TargetMode } = this.#relationships.get(id) ?? {};
    return TargetMode === "External" ? Target : undefined;
  }

  #inside(id: string | undefined): string | undefined {
    const { Target, TargetMode } = this.#relationships.get(id) ?? {};
    return Target === undefined || TargetMode === "External" ? undefined : partAt(Target, this.name);
  }
}

/** Throws unless the file's main part has the root element `root`. */
export async function openMainPart(
  file: CourseFile,
  reading: Reading,
  usualName: string,
  root: string,
): Promise<Part> {
  const container = await openContainer(file, reading);
  const main = new Part(container, "").related("officeDocument")[0] ?? new Part(container, usualName);
  if (main.xml.name !== root) throw new Error(`The file holds no ${root}.`);
  return main;
}
