import { searchTerms } from "./search-terms.ts";
import { givingWay, piecesOf, splitText } from "./split-text.ts";

export interface Passage {
  source: string;
  text: string;
}

export interface PassageIndex {
  /** The most relevant passages whose texts fit in `maxCharacters` together, in source order. */
  find(query: string, maxCharacters: number): Passage[];
}

interface Chunk extends Passage {
  /** Sorted hashes, repeats included: four bytes a word, and no dictionary to grow with the vocabulary. */
  terms: Uint32Array;
}

const PASSAGE_CHARACTERS = 1_200;
const BM25 = { saturation: 1.2, lengthWeight: 0.75 };
/** A passage that scores less than this share of the best one is only padding. */
const RELEVANT_SHARE = 0.2;
/** In a query with more terms than this, one word met once is chance. */
const SHORT_QUERY = 4;

/** Indexes sources for search by BM25, giving way to the event loop as it goes. */
export async function indexPassages(sources: { path: string; text: string }[]): Promise<PassageIndex> {
  const giveWay = givingWay();
  const chunks: Chunk[] = [];
  for (const { path, text } of sources) {
    for (const piece of piecesOf(text, PASSAGE_CHARACTERS)) {
      const chunk = toChunk(path, piece);
      if (chunk.terms.length > 0) chunks.push(chunk);
      await giveWay();
    }
  }
  return { find: (query, maxCharacters) => find(chunks, hashes(searchTerms(query, "query")), maxCharacters) };
}

function find(chunks: Chunk[], query: Uint32Array, maxCharacters: number): Passage[] {
  const ranked = rank(chunks, query);
  const best = ranked[0];
  if (!best || maxCharacters < 2) return [];
  if (best.text.length > maxCharacters) {
    const parts = splitText(best.text, maxCharacters).map((part) => toChunk(best.source, part));
    return rank(parts, query, 1).slice(0, 1).map(toPassage);
  }
  // Keyed by text, because the same material is often uploaded twice.
  const chosen = new Map<string, Chunk>();
  let room = maxCharacters;
  for (const chunk of ranked) {
    if (chunk.text.length > room || chosen.has(chunk.text)) continue;
    chosen.set(chunk.text, chunk);
    room -= chunk.text.length;
  }
  const kept = new Set(chosen.values());
  return chunks.filter((chunk) => kept.has(chunk)).map(toPassage);
}

/** The relevant chunks, best first, and the earlier of two equals first. */
function rank(
  chunks: Chunk[],
  query: Uint32Array,
  minimumHits = query.length > SHORT_QUERY ? 2 : 1,
): Chunk[] {
  const wanted = [...new Set(query)].map((hash) => ({ hash, weight: countIn(query, hash), chunks: 0 }));
  const averageLength = chunks.reduce((sum, { terms }) => sum + terms.length, 0) / chunks.length;
  for (const { terms } of chunks) {
    for (const term of wanted) if (countIn(terms, term.hash) > 0) term.chunks++;
  }
  const present = wanted
    .filter((term) => term.chunks > 0)
    .map((term) => ({ ...term, rarity: Math.log((chunks.length + 1) / (term.chunks + 0.5)) }));

  const { saturation, lengthWeight } = BM25;
  const scored: { chunk: Chunk; score: number }[] = [];
  for (const chunk of chunks) {
    const damping = saturation * (1 - lengthWeight + (lengthWeight * chunk.terms.length) / averageLength);
    let score = 0;
    let hits = 0;
    for (const { hash, weight, rarity } of present) {
      const count = countIn(chunk.terms, hash);
      score += (weight * rarity * count) / (count + damping);
      hits += weight * count;
    }
    if (hits >= minimumHits) scored.push({ chunk, score });
  }
  const top = scored.reduce((most, { score }) => Math.max(most, score), 0);
  return scored
    .filter(({ score }) => score >= top * RELEVANT_SHARE)
    .sort((a, b) => b.score - a.score)
    .map(({ chunk }) => chunk);
}

function countIn(sorted: Uint32Array, hash: number): number {
  let first = 0;
  for (let end = sorted.length; first < end; ) {
    const middle = (first + end) >>> 1;
    if ((sorted[middle] ?? hash) < hash) first = middle + 1;
    else end = middle;
  }
  let count = 0;
  while (first + count < sorted.length && sorted[first + count] === hash) count++;
  return count;
}

function toChunk(source: string, text: string): Chunk {
  return { source, text: text.trim(), terms: hashes(searchTerms(text, "passage")) };
}

function toPassage({ source, text }: Chunk): Passage {
  return { source, text };
}

/** FNV-1a. Two terms that share a hash cost at worst one needless passage. */
function hashes(terms: string[]): Uint32Array {
  const all = terms.map((term) => {
    let hash = 0x811c9dc5;
    for (let at = 0; at < term.length; at++) hash = Math.imul(hash ^ term.charCodeAt(at), 0x01000193);
    return hash;
  });
  return new Uint32Array(all).sort();
}
