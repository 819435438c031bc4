import { isMap } from "yaml";
import { type Entry, nameOf, type Role } from "../curriculum/entries.ts";
import { fieldsOf, textOf } from "../text/yaml-tree.ts";
import type { Content } from "./entry-content.ts";
import { OWN_KEY } from "./marks.ts";
import type { Source } from "./source.ts";
import { addField } from "./write-list.ts";
import { setText, setValue, writeText } from "./write-scalar.ts";

/** Changes those values of an entry that differ from `content`. `shown` is its title as it was parsed. */
export function changeEntry(source: Source, entry: Entry, role: Role, shown: string, content: Content): void {
  const key = content.values.get(OWN_KEY);
  if (key !== undefined && key !== entry.key) setValue(source, source.keyOf(source.origin(entry.node)), key);
  for (const field of fieldsOf(entry.node)) {
    const value = content.values.get(field.key);
    if (value !== undefined && value !== textOf(field.value))
      setValue(source, source.origin(field.value), value);
  }
  if (content.title !== (nameOf(entry, role).title ?? shown)) retitle(source, entry, role, content.title);
}

/** Where an entry's title is written. It is "both" in `- Knots: the basics`, which YAML reads as a key and a value. */
export function titlePlace(entry: Entry, role: Role): "field" | "value" | "key" | "both" | "nowhere" {
  const { title, titleField } = nameOf(entry, role);
  if (titleField) return "field";
  if (title === undefined) return "nowhere";
  if (title === textOf(entry.node)) return "value";
  return title === entry.key ? "key" : "both";
}

function retitle(source: Source, entry: Entry, role: Role, title: string): void {
  const node = source.origin(nameOf(entry, role).titleField?.value ?? entry.node);
  const place = titlePlace(entry, role);
  if (place === "field" || place === "value") setText(source, node, title);
  else if (place === "key") setText(source, source.keyOf(node), title);
  else if (place === "both") {
    const key = source.keyOf(node);
    const colon = source.itemOf(entry) === node ? ":" : "";
    source.replace(source.start(key), source.end(node), writeText(source, title, key) + colon);
  } else {
    const inline = writeText(source, title, undefined, isMap(node) && node.flow === true);
    addField(source, node, "title", { inline });
  }
}
