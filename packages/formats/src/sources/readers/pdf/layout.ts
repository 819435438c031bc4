/** In points, turned so that the page's text runs to the right and down. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What a tagged PDF says that a part of its page is. All that belongs to one part shares one object. */
export interface Tag {
  role: "heading" | "paragraph" | "item" | "caption" | "figure" | "cell" | "other";
  /** Its place in the page's reading order. */
  order: number;
  /** Of a heading, or of an item in its list. */
  level?: number | undefined;
  /** Of a figure: the text that stands in for it. */
  description?: string | undefined;
  /** Of a cell: numbers that it shares with the rest of its table and row. */
  cell?: { table: number; row: number } | undefined;
}

/** Anything on a page. */
export interface Placed extends Box {
  /** When it was drawn, among all that is on its page. */
  order: number;
  tag: Tag | undefined;
}

export interface Span {
  text: string;
  shift?: "raised" | "lowered" | undefined;
  link?: string | undefined;
  struck?: boolean | undefined;
  /** Set on the mark of a footnote: its label. */
  note?: string | undefined;
}

/** Text on one baseline with no wide gap in it, so a row of a table is several lines. */
export interface Line extends Placed {
  kind: "line";
  spans: Span[];
  text: string;
  baseline: number;
  size: number;
  bold: boolean;
  monospaced: boolean;
  /** It has a sign from a font that equations are set in. */
  math: boolean;
  /** A tagged PDF says that it is no part of the content. */
  artifact: boolean;
}

export interface Picture extends Placed {
  kind: "picture";
  /** The same for an image that is shown again in the same place, as a logo is. Undefined for a drawing. */
  identity: string | undefined;
  /** Its own resolution, in pixels to a point. */
  density: number;
  caption?: Line[];
  /** The words inside a drawing. */
  labels?: Line[];
}

export interface Table extends Placed {
  kind: "table";
  /** A merged cell's lines are in each place that it covers. */
  rows: Line[][][];
}

export type Item = Line | Picture | Table;

/** A shape that is drawn. One that is not `plain` has curves or slanted lines. */
export interface Shape extends Placed {
  plain: boolean;
}

/** Quarter turns, against the clock, by which text is turned. */
export type Turn = 0 | 1 | 2 | 3;

export interface Page {
  number: number;
  box: Box;
  turn: Turn;
  lines: Line[];
  /** Text that runs another way than the rest, such as a label up the side of a chart. */
  turned: Line[];
  pictures: Picture[];
  tables: Table[];
  /** Whether a tagged PDF says what nearly all of its text is. */
  tagged: boolean;
  /** Whether it draws any text at all, be that only its number. */
  hasGlyphs: boolean;
}

export const widthOf = ({ left, right }: Box) => right - left;
export const heightOf = ({ top, bottom }: Box) => bottom - top;
export const areaOf = (box: Box) => widthOf(box) * heightOf(box);

/** Negative where there is a gap between them. */
export const overlapAcross = (a: Box, b: Box) => Math.min(a.right, b.right) - Math.max(a.left, b.left);
export const overlapDown = (a: Box, b: Box) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);

export function touches(a: Box, b: Box, margin: number): boolean {
  return overlapAcross(a, b) >= -margin && overlapDown(a, b) >= -margin;
}

export function holdsMiddleOf(outer: Box, inner: Box): boolean {
  const [x, y] = [(inner.left + inner.right) / 2, (inner.top + inner.bottom) / 2];
  return x >= outer.left && x <= outer.right && y >= outer.top && y <= outer.bottom;
}

export function around(boxes: readonly Box[]): Box {
  const all = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of boxes) {
    all.left = Math.min(all.left, left);
    all.top = Math.min(all.top, top);
    all.right = Math.max(all.right, right);
    all.bottom = Math.max(all.bottom, bottom);
  }
  return all;
}

/** A point of the PDF's own space, where y runs up, as it lies once text that is turned so reads upright. Doing it twice undoes it. */
export function upright(turn: Turn, x: number, y: number): [number, number] {
  if (turn === 0) return [x, -y];
  if (turn === 1) return [y, x];
  return turn === 2 ? [-x, y] : [-y, -x];
}

export function uprightBox(turn: Turn, x1: number, y1: number, x2: number, y2: number): Box {
  const [a, b] = upright(turn, x1, y1);
  const [c, d] = upright(turn, x2, y2);
  return { left: Math.min(a, c), top: Math.min(b, d), right: Math.max(a, c), bottom: Math.max(b, d) };
}

export function onOneBaseline(a: Line, b: Line): boolean {
  return Math.abs(a.baseline - b.baseline) < 0.4 * Math.min(a.size, b.size);
}

/** Splits a list wherever an item does not go on from the one before it. */
export function runsOf<T>(items: readonly T[], goesOn: (last: T, next: T, run: T[]) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    if (run && last !== undefined && goesOn(last, item, run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** The value that has the most weight. */
export function commonest<T, Value>(
  items: Iterable<T>,
  weigh: (item: T) => [Value, number],
): Value | undefined {
  const weights = new Map<Value, number>();
  for (const item of items) {
    const [value, weight] = weigh(item);
    weights.set(value, (weights.get(value) ?? 0) + weight);
  }
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Gathers boxes into the groups that touch. Its time is the number of boxes times the number of groups. */
export function clustersOf<T extends Box>(boxes: readonly T[], margin: number): (Box & { members: T[] })[] {
  let clusters: (Box & { members: T[] })[] = [];
  for (const box of boxes) {
    const near = clusters.filter((cluster) => touches(cluster, box, margin));
    const [first, ...others] = near;
    if (!first) {
      clusters.push({ ...around([box]), members: [box] });
      continue;
    }
    Object.assign(first, around([box, ...near]));
    first.members.push(box);
    for (const other of others) first.members = first.members.concat(other.members);
    if (others.length > 0) clusters = clusters.filter((cluster) => !others.includes(cluster));
  }
  return clusters;
}
