import { looksLikeId, numbersIn } from "../curriculum/numbering.ts";
import { slugify } from "../text/slugify.ts";

export interface Position {
  /** The module's number or letter. */
  module: string;
  /** From 0, in its module and in the course. */
  place: number;
  overall: number;
}

export interface Sample extends Position {
  value: string;
}

export type Pattern = (position: Position) => string;

/** The rule by which every sample follows from its position, such as `m1-l2` or `day_07`, if there is one. */
export function findPattern(samples: Sample[], preferred: "place" | "overall"): Pattern | undefined {
  const first = samples.find(({ module }) => /^\d+$/.test(module)) ?? samples[0];
  const [, head, digits, tail] = first?.value.match(/^(.*?)(\d+)(\D*)$/) ?? [];
  if (!first || head === undefined || digits === undefined) return undefined;
  const other = preferred === "place" ? "overall" : "place";
  const readings = [
    { prefix: modulePrefix(head, first), digits, counters: ["place", "overall"] as const },
    { prefix: () => head, digits, counters: [preferred, other] as const },
    // 101, 102, 201
    {
      prefix: modulePrefix(head + digits.slice(0, -2), first),
      digits: digits.slice(-2),
      counters: ["place"] as const,
    },
  ];
  for (const { prefix, digits, counters } of readings) {
    if (!prefix) continue;
    for (const counter of counters) {
      for (const step of [1, 10]) {
        const base = basesOf(samples, counter, step, prefix);
        const pattern: Pattern = (at) => prefix(at) + padLike(digits, (base(at) + at[counter]) * step) + tail;
        if (samples.every((sample) => pattern(sample) === sample.value)) return pattern;
      }
    }
  }
  return undefined;
}

function modulePrefix(head: string, { module }: Position): Pattern | undefined {
  const isNumber = /^\d+$/.test(module);
  const [, before, own, after] = head.match(isNumber ? /^(.*?)(\d+)(\D*)$/ : /^(.*?)([A-Z])(\W+)$/) ?? [];
  if (own === undefined) return undefined;
  const offset = isNumber ? Number(own) - Number(module) : 0;
  return (at) =>
    before + (/^\d+$/.test(at.module) ? padLike(own, Number(at.module) + offset) : at.module) + after;
}

/** Counting starts from 0 or 1, and a module 0 often starts from 0 where the others do not. */
function basesOf(samples: Sample[], counter: "place" | "overall", step: number, prefix: Pattern) {
  const scope = (at: Position) => (counter === "place" ? at.module : "");
  const isFromZero = (sample: Sample) =>
    Number.parseInt(sample.value.slice(prefix(sample).length), 10) === sample[counter] * step;
  const fromZero = new Set(samples.filter(isFromZero).map(scope));
  const always = samples.every((sample) => isFromZero(sample) && scope(sample) !== "0");
  const everyModule = always || (fromZero.size > 1 && samples.every(isFromZero));
  return (at: Position) => (everyModule || fromZero.has(scope(at)) ? 0 : 1);
}

export function padLike(digits: string, number: number): string {
  return String(number).padStart(digits.startsWith("0") ? digits.length : 1, "0");
}

/** An id of the same kind as a neighbour's that is not in `taken`, and is added to it. */
export function freshId(like: Sample, module: string, title: string, taken: Set<string>): string {
  const nth = (count: number) => {
    if (/^[A-Z]$/.test(like.value) && count <= 26) return String.fromCharCode(64 + count);
    if (!looksLikeId(like.value)) {
      const slug = slugify(title).match(/^[a-z][a-z\d-]*$/)?.[0] ?? like.value;
      return count === 1 ? slug : `${slug}-${count}`;
    }
    const [first, second] = numbersIn(like.value);
    const isElsewhere = second !== undefined && first === like.module && module !== like.module;
    const model = isElsewhere ? like.value.replace(/\d+/, module) : like.value;
    return model.replace(/\d+(?=\D*$)/, (last) => padLike(last, (isElsewhere ? 0 : Number(last)) + count));
  };
  let count = 1;
  while (taken.has(nth(count))) count += 1;
  taken.add(nth(count));
  return nth(count);
}
