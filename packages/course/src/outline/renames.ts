import { nameOf, type Role } from "../curriculum/entries.ts";
import type { YamlNode } from "../text/yaml-tree.ts";
import type { OutlineEdit } from "./outline-edit.ts";
import type { PresentLesson, PresentOutline } from "./plan-outline.ts";

/** From each old id to the new one, or to null for what was removed. */
export type NewIds = Map<string, string | null>;

export interface Renames extends Record<Role, NewIds> {
  /** Where ids start again in each module, what the ids of its old module mean inside each lesson. */
  siblings: Map<YamlNode, NewIds>;
}

export function renamesOf(before: PresentOutline, after: PresentOutline, edit: OutlineEdit): Renames {
  const origins = edit.modules.flatMap(({ lessons }) => lessons.map(({ from }) => from));
  const lessons = new Map(origins.map((from, index) => [from, after.lessons[index]]));
  const modules = new Map(edit.modules.map(({ from }, index) => [from, after.modules[index]]));
  const written = new Map(
    [...before.lessons, ...after.lessons].map((each) => [each, nameOf(each.entry, "lesson").id ?? each.id]),
  );

  const siblingsOf = ({ home }: PresentLesson, now: PresentLesson): NewIds => {
    const local = home.lessons.filter((sibling) => written.get(sibling) !== sibling.id);
    return new Map(
      local.map((sibling) => {
        const target = lessons.get(sibling.id);
        const id = target?.home === now.home ? written.get(target) : target?.id;
        return [written.get(sibling) ?? sibling.id, id ?? null];
      }),
    );
  };
  return {
    lesson: new Map(before.lessons.map(({ id }) => [id, lessons.get(id)?.id ?? null])),
    module: new Map(before.modules.map(({ id }, index) => [id, modules.get(index)?.id ?? null])),
    siblings: new Map(
      before.lessons.flatMap((old) => {
        const now = lessons.get(old.id);
        return now && written.get(old) !== old.id ? [[now.entry.node, siblingsOf(old, now)] as const] : [];
      }),
    ),
  };
}
