import { groupBy } from "@dogear/basics";
import { Scales, stemsOf } from "./likeness.ts";

/** A lesson or a module, before or after an edit. */
export interface Traceable {
  title: string;
  /** Of all that its entry says. */
  digest: string;
  /** The words of its entry other than the title. A module's are its lessons' titles. */
  contents: string;
  /** Names its module alike before and after. Undefined for a document that the outline has lost. */
  home: string | undefined;
  /** The title that its text was written under, where that is another. */
  writtenAs?: string | undefined;
  /** Its text was only a guess for it. */
  doubtful?: boolean | undefined;
  /** Its removal was accepted, so it comes back only under the very title that it had. */
  left?: boolean | undefined;
}

export interface Trace<Row> {
  from: Row;
  sure: boolean;
}

/** With half of its words alike, "Introduction to firing" stays below this for "Introduction to glazing". */
const SURE = 0.65;
const LEAD_OVER_RIVALS = 0.15;
const LIKELY = 0.5;
const WORTH_SUGGESTING = 0.3;
const SAME_NEIGHBOUR = 0.1;
/** Fewer words than this, such as a duration, say nothing of a subject. */
const TELLING_WORDS = 4;
/** A word in more rows than this finds no candidates, which keeps 5,000 new titles from 25 million comparisons. */
const COMMON = 20;

/**
 * Infers which row of an edited list is which row of the list before. A place alone gives only a guess. With
 * `contentsDecide`, the same contents are enough for any title: a module is what it holds.
 */
export function traceRows<Before extends Traceable, After extends Traceable>(
  before: readonly Before[],
  after: readonly After[],
  { contentsDecide = false } = {},
): Map<After, Trace<Before>> {
  const tracer = new Tracer(before, after);
  const placed = (key: (row: Traceable) => string) => (row: Traceable) =>
    row.home === undefined ? undefined : key(row);

  tracer.match((row) => (row.doubtful ? row.writtenAs : undefined), { newKey: ({ title }) => title });
  // Several lessons may be called "Review". Their neighbours and their modules tell them apart.
  for (const name of ["digest", "title"] as const) {
    const whole = placed((row) => row[name]);
    tracer.match(whole, { when: areSingle });
    for (const side of [0, 1])
      tracer.match(
        placed((row) => `${row[name]}\0${tracer.nextTo(row)[side]}`),
        { when: areSingle },
      );
    tracer.match(placed((row) => `${row[name]}\0${row.home}`));
    tracer.match(whole);
  }
  tracer.match(({ digest }) => digest);
  tracer.match(({ writtenAs, title }) => writtenAs ?? title);

  const scores = tracer.score(contentsDecide);
  tracer.matchBest(scores, SURE, true);
  tracer.matchBest(scores, LIKELY, false);
  // As many rows as before between the same neighbours were more likely retitled than moved, whatever word they share with another.
  const byPlace = { when: (olds: number, news: number) => olds === news, sure: false };
  const between = tracer.gaps();
  tracer.match((row) => between.get(row)?.join("\0"), byPlace);
  tracer.matchBest(scores, WORTH_SUGGESTING, false);
  const gaps = tracer.gaps();
  for (const side of [0, 1]) tracer.match((row) => gaps.get(row)?.[side], byPlace);
  return tracer.traces;
}

const areSingle = (olds: number, news: number) => olds === 1 && news === 1;

type KeyOf = (row: Traceable) => string | undefined;
type Sides = [above: string, below: string];

interface Score<Before, After> {
  old: Before;
  row: After;
  score: number;
}

class Tracer<Before extends Traceable, After extends Traceable> {
  readonly traces = new Map<After, Trace<Before>>();
  /** The two rows of a pair share a number. */
  readonly #pairs = new Map<Traceable, number>();
  readonly #nextTo = new Map<Traceable, Sides>();
  readonly #before: readonly Before[];
  readonly #after: readonly After[];

  constructor(before: readonly Before[], after: readonly After[]) {
    [this.#before, this.#after] = [before, after];
    for (const rows of this.#homes()) {
      for (const [index, row] of rows.entries()) {
        const titleAt = (at: number) => `${row.home}\0${rows[at]?.title ?? ""}`;
        this.#nextTo.set(row, [titleAt(index - 1), titleAt(index + 1)]);
      }
    }
  }

  nextTo(row: Traceable): Sides | [] {
    return this.#nextTo.get(row) ?? [];
  }

  /** Pairs, in order, the unpaired rows that have the same key. */
  match(
    keyOf: KeyOf,
    options: { newKey?: KeyOf; when?: (olds: number, news: number) => boolean; sure?: boolean } = {},
  ): void {
    const { newKey = keyOf, when = () => true, sure = true } = options;
    const waiting = keyed(this.#unpaired(this.#before), keyOf);
    for (const [key, rows] of keyed(this.#unpaired(this.#after), newKey)) {
      const olds = waiting.get(key) ?? [];
      if (!when(olds.length, rows.length)) continue;
      for (const [index, row] of rows.entries()) if (olds[index]) this.#pair(olds[index], row, sure);
    }
  }

  /** For each unpaired row, the nearest paired rows above and below it in its module. */
  gaps(): Map<Traceable, Sides> {
    const gaps = new Map<Traceable, Sides>();
    for (const rows of this.#homes()) {
      for (const [side, inOrder] of [rows, rows.toReversed()].entries()) {
        let nearest: number | undefined;
        for (const row of inOrder) {
          nearest = this.#pairs.get(row) ?? nearest;
          const sides = gaps.get(row) ?? ["", ""];
          sides[side] = `${row.home}\0${nearest}`;
          gaps.set(row, sides);
        }
      }
    }
    return gaps;
  }

  /** How alike the unpaired rows are, for those that share a word. Best first. */
  score(contentsDecide: boolean): Score<Before, After>[] {
    const present = this.#before.filter(({ left }) => !left);
    if (this.#unpaired(present).length === 0 || this.#unpaired(this.#after).length === 0) return [];
    const worded = <Row extends Traceable>(rows: readonly Row[]) =>
      rows.map((row) => ({ row, title: stemsOf(row.title), contents: stemsOf(row.contents) }));
    const [olds, news] = [worded(present), worded(this.#after)];
    const scales = (part: "title" | "contents") =>
      new Scales(...[olds, news].map((list) => list.map((each) => each[part])));
    const [titles, contents] = [scales("title"), scales("contents")];
    const rareWords = (each: (typeof olds | typeof news)[number]) => [
      ...[...each.title].filter((stem) => titles.rowsWith(stem) <= COMMON),
      ...[...each.contents].filter((stem) => contents.rowsWith(stem) <= COMMON).map((stem) => ` ${stem}`),
    ];
    const byWord = keyed(
      olds
        .filter(({ row }) => !this.#pairs.has(row))
        .flatMap((old) => rareWords(old).map((word) => ({ word, old }))),
      ({ word }) => word,
    );

    const gaps = this.gaps();
    const scores = news.flatMap((now) => {
      if (this.#pairs.has(now.row)) return [];
      const candidates = new Set(
        rareWords(now).flatMap((word) => byWord.get(word)?.map(({ old }) => old) ?? []),
      );
      return Array.from(candidates, (old) => {
        const byTitle = titles.likeness(old.title, now.title);
        const byContents = contents.likeness(old.contents, now.contents);
        const telling = [old, now].every((each) => contents.weigh(each.contents) >= TELLING_WORDS);
        const whole = telling ? (byTitle + 2 * byContents) / 3 : byTitle;
        const inPlace = gaps.get(old.row)?.some((side, index) => side === gaps.get(now.row)?.[index]);
        const score = Math.max(whole, contentsDecide ? byContents : 0) + (inPlace ? SAME_NEIGHBOUR : 0);
        return { old: old.row, row: now.row, score };
      });
    });
    return scores.sort((a, b) => b.score - a.score);
  }

  /** Pairs the best of these. A pair is sure only if nothing else comes close for either of its rows. */
  matchBest(scores: readonly Score<Before, After>[], least: number, sure: boolean): void {
    const rivals = new Map<Traceable, Score<Before, After>[]>([
      ...keyed(scores, ({ old }) => old),
      ...keyed(scores, ({ row }) => row),
    ]);
    const isOpen = ({ old, row }: Score<Before, After>) => !this.#pairs.has(old) && !this.#pairs.has(row);
    for (const best of scores) {
      if (best.score < least) return;
      if (!isOpen(best)) continue;
      const contested = [best.old, best.row]
        .flatMap((row) => rivals.get(row) ?? [])
        .some((rival) => rival !== best && isOpen(rival) && rival.score > best.score - LEAD_OVER_RIVALS);
      if (!sure || !contested) this.#pair(best.old, best.row, sure);
    }
  }

  #pair(from: Before, row: After, sure: boolean): void {
    this.traces.set(row, { from, sure });
    this.#pairs.set(from, this.traces.size).set(row, this.traces.size);
  }

  #unpaired<Row extends Traceable>(rows: readonly Row[]): Row[] {
    return rows.filter((row) => !this.#pairs.has(row));
  }

  #homes(): Traceable[][] {
    const lists: (readonly Traceable[])[] = [this.#before, this.#after];
    return lists.flatMap((rows) => [...keyed(rows, ({ home }) => home).values()]);
  }
}

/** An item with no key is in no group. */
function keyed<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key | undefined): Map<Key, Item[]> {
  const groups = groupBy(items, keyOf);
  groups.delete(undefined);
  return groups as Map<Key, Item[]>;
}
