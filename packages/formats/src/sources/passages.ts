import MiniSearch from "minisearch";
import { searchTerms } from "./search-terms.ts";
import { givingWay, splitText } from "./split-text.ts";

/** Gives what bears on a query, best first. */
export type Search<Item> = (query: string) => Item[];

/** What scores less than this share of the best is only padding. */
const RELEVANT_SHARE = 0.2;
/** In a query with more terms than this, one word met once is chance. */
const SHORT_QUERY = 4;

/**
 * Indexes texts, giving way to the event loop as it goes. If the `queries` are known, only their terms are kept, and
 * the index of a shelf of books stays small.
 */
export async function openSearch<Item extends { text: string }>(
  items: readonly Item[],
  queries?: readonly string[],
): Promise<Search<Item>> {
  const giveWay = givingWay();
  const index = newIndex(queries && new Set(queries.flatMap((query) => searchTerms(query, "query"))));
  for (const [id, { text }] of items.entries()) {
    index.add({ id, text });
    await giveWay();
  }
  return (query) => rank(index, items, query);
}

/** A word in more texts than both of these says little of which are alike. */
const [COMMON_COUNT, COMMON_SHARE] = [12, 0.04];
/** So few are quick to search with every word. */
const FEW_TEXTS = 120;

/**
 * For queries that are whole passages. Their common words are dropped first: those were nearly half of a worker's
 * processor time in a course of 22 lessons, and weigh the least in a score.
 */
export async function openLikenessSearch<Item extends { text: string }>(
  items: readonly Item[],
): Promise<Search<Item>> {
  const search = await openSearch(items);
  if (items.length <= FEW_TEXTS) return search;
  const counts = new Map<string, number>();
  for (const { text } of items)
    for (const term of new Set(searchTerms(text, "passage"))) counts.set(term, (counts.get(term) ?? 0) + 1);
  const most = Math.max(COMMON_COUNT, items.length * COMMON_SHARE);
  const judged = new Map<string, boolean>();
  const isTelling = (word: string) => {
    const is = judged.get(word) ?? searchTerms(word, "query").some((term) => (counts.get(term) ?? 0) <= most);
    judged.set(word, is);
    return is;
  };
  return (query) => search([...new Set(query.split(/\s+/))].filter(isTelling).join(" "));
}

function newIndex(wanted?: ReadonlySet<string>) {
  return new MiniSearch<{ id: number; text: string }>({
    fields: ["text"],
    tokenize: (text) => searchTerms(text, "passage"),
    processTerm: (term) => (!wanted || wanted.has(term)) && term,
    searchOptions: { tokenize: (query) => searchTerms(query, "query") },
  });
}

function rank<Item extends { text: string }>(
  index: MiniSearch,
  items: readonly Item[],
  query: string,
): Item[] {
  const asked = searchTerms(query, "query");
  const isChance = ([term, ...others]: string[], { text }: Item) =>
    asked.length > SHORT_QUERY &&
    others.length === 0 &&
    [asked, searchTerms(text, "passage")].every((terms) => terms.filter((each) => each === term).length < 2);

  const ranked: Item[] = [];
  let least = 0;
  for (const { id, score, terms } of index.search(query).sort((a, b) => b.score - a.score || a.id - b.id)) {
    const item = items[id];
    // MiniSearch multiplies a score by the number of terms that were met, which would hide all but the very best.
    const own = score / terms.length;
    if (!item || own < least || (ranked.length === 0 && isChance(terms, item))) continue;
    least ||= own * RELEVANT_SHARE;
    if (terms.length > 1 || asked.length <= SHORT_QUERY || ranked.length === 0) ranked.push(item);
  }
  return ranked;
}

/** As many as there is room for, in their order, and each text once: the same material is often uploaded twice. */
export function thatFit<Item extends { text: string }>(
  items: readonly Item[],
  maxCharacters: number,
): Item[] {
  const chosen = new Map<string, Item>();
  let room = maxCharacters;
  for (const item of items) {
    if (item.text.length > room || chosen.has(item.text)) continue;
    chosen.set(item.text, item);
    room -= item.text.length;
  }
  return [...chosen.values()];
}

/** For a room that is smaller than one text: the part that bears most on a query, or else its opening. */
export function bestPartOf(text: string, query: string, maxCharacters: number): string {
  const parts = splitText(text, maxCharacters).map((part, id) => ({ id, text: part.trim() }));
  const index = newIndex();
  index.addAll(parts);
  return parts[index.search(query)[0]?.id ?? 0]?.text ?? "";
}
