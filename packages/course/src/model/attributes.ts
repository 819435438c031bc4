import { z } from "zod";

// Each is stored as a string, and in the order given here. Any may be absent: a file can be given another kind.

const text = z.string().exactOptional();
const number = z.codec(z.string(), z.number(), { decode: Number, encode: String }).exactOptional();
/** Present or absent. */
const flag = z.literal("yes").exactOptional();

function json<Value extends z.ZodType>(value: Value) {
  return z
    .codec(z.string(), value, {
      decode: (stored) => JSON.parse(stored),
      encode: (each) => JSON.stringify(each),
    })
    .exactOptional();
}

/** `removed` is on the revision with which it left the course, along with its row of the curriculum. */
export const plainAttributes = z.object({ removed: flag });

/** A lesson remembers its place in the curriculum. */
export const lessonAttributes = z.object({ number: text, title: text, module: text, removed: flag });

export const quizAttributes = z.object({
  /** One, except for a person's own quiz that spans several. */
  modules: json(z.array(z.object({ id: z.string(), title: z.string() }))),
  removed: flag,
});

/** How many lessons the folder's `.state/` files spoke of, where that is not what it lists. */
export const curriculumAttributes = z.object({ expectedLessons: number });

export const transcriptAttributes = z.object({ title: text, lessonPath: text, removed: flag });

export const sourceAttributes = z.object({
  kind: text,
  warning: text,
  material: text,
  /** Of a snapshot of a web page: where it is from, when it was last fetched, and what was lost on the way. */
  address: text,
  fetchedAt: text,
  notFetched: json(z.array(z.string())),
  /** Its pictures: the start of each one's checksum, by the start of its address's. */
  pictures: json(z.record(z.string(), z.string())),
});

export const sourceTextAttributes = z.object({
  characters: number,
  /** Absent only from what a release read as plain text. */
  losses: json(z.array(z.string())),
  encoding: text,
  /** Its links to pictures that were not inside it. */
  links: json(z.array(z.string())),
});

/** The path by which texts link to it. */
export const figureAttributes = z.object({ figure: text });

export const fileAttributes = z.object({
  /** It is known to have no role, and is not sorted again. */
  settled: flag,
  /** The lessons that it might be. */
  claims: json(z.array(z.string())),
  /** It is one of several files that might be the brief, or the curriculum. */
  mightBe: text,
  material: text,
});
