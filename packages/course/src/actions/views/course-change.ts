// The browser runs this too, where dates have become texts. So it imports nothing, and asks only for the lists.

/** A list has this length, and is as it was but at these indexes. */
export interface ListChange<T> {
  length: number;
  set: [index: number, item: T][];
}

/** The parts of a course's view that grow with the course. */
const LISTS = ["moduleList", "lessons", "assessments", "removed", "warnings"] as const;
type List = (typeof LISTS)[number];
type Lists = Record<List, unknown[]>;

/** A view, with only what changed in each of its lists. The change from nothing is all of it. */
export type CourseChange<View extends Lists> = Omit<View, List> & {
  [Name in List]: ListChange<View[Name][number]>;
};

function eachList<T>(make: (name: List) => T) {
  return Object.fromEntries(LISTS.map((name) => [name, make(name)])) as Record<List, T>;
}

/** Puts the earlier view's items in place of those that equal them, so that `changeOf` need not look inside any. */
export function shareItems<View extends Lists>(
  earlier: View,
  view: View,
  isEqual: (a: unknown, b: unknown) => boolean,
): View {
  const shared = (name: List) =>
    view[name].map((item, index) => (isEqual(item, earlier[name][index]) ? earlier[name][index] : item));
  return { ...view, ...eachList(shared) };
}

export function changeOf<View extends Lists>(earlier: View | undefined, view: View): CourseChange<View> {
  const changed = (name: List) => {
    const set: ListChange<unknown>["set"] = [];
    view[name].forEach((item, index) => {
      if (item !== earlier?.[name][index]) set.push([index, item]);
    });
    return { length: view[name].length, set };
  };
  return { ...view, ...eachList(changed) };
}

/** A list that has not changed stays the same array, and so does each item that has not. */
export function applyChange<View extends Lists>(earlier: View | undefined, change: CourseChange<View>): View {
  const applied = (name: List) => {
    const [before, { length, set }] = [earlier?.[name] ?? [], change[name]];
    if (set.length === 0 && length === before.length) return before;
    const list = before.slice(0, length);
    for (const [index, item] of set) list[index] = item;
    return list;
  };
  return { ...change, ...eachList(applied) } as unknown as View;
}
