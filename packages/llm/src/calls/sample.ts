import { z } from "zod";
import { effortSchema, type ModelRequest, type Usage } from "../providers/provider.ts";
import type { Prompt } from "./prompt.ts";

/**
 * Tokenizers differ little on Latin letters, and by a factor of two or more on the rest. An alphabet is Cyrillic,
 * Greek, Hebrew or Arabic, and "other" is mostly the scripts of South and South-East Asia.
 */
export const SCRIPTS = ["latin", "alphabet", "cjk", "other"] as const;
export type Script = (typeof SCRIPTS)[number];

/** A text's bytes in each script. Digits, spaces and punctuation count as Latin. */
export type Size = Partial<Record<Script, number>>;

export function sizeOf(...texts: string[]): Size {
  const size: Size = {};
  for (const text of texts) {
    let latin = Buffer.byteLength(text);
    if (latin > text.length) {
      for (const [script, runs] of RUNS) {
        const bytes = Buffer.byteLength(text.match(runs)?.join("") ?? "");
        if (bytes > 0) size[script] = (size[script] ?? 0) + bytes;
        latin -= bytes;
      }
    }
    size.latin = (size.latin ?? 0) + latin;
  }
  return size;
}

const RUNS: [Script, RegExp][] = [
  ["alphabet", /[\u0370-\u07ff]+/g],
  ["cjk", /[\u2e80-\ud7af\uf900-\ufaff\uff00-\uffef]+/g],
  ["other", /[\u0800-\u1dff]+/g],
];

const sizeSchema = z.partialRecord(z.enum(SCRIPTS), z.number());

/** The provider's count of a fixed passage. */
const probeSchema = z.object({ size: sizeSchema, tokens: z.number() });
export type Probe = z.infer<typeof probeSchema>;

/** What a finished call shows of its model, beside the tokens that were billed for it. It holds none of the text. */
export const sampleSchema = z.object({
  format: z.literal(1),
  purpose: z.string().optional(),
  effort: effortSchema.optional(),
  /** The length that was asked for, as `Prompt.expectedTokens`. */
  asked: z.number(),
  sent: sizeSchema,
  /** The bytes of what was sent that a provider could have cached. */
  shared: z.number(),
  answer: sizeSchema,
  /** Earlier calls wrote, and were billed for, a part of the answer. */
  continued: z.boolean().optional(),
  probes: z.array(probeSchema).optional(),
});
export type Sample = z.infer<typeof sampleSchema>;

/** Only the provider's own count teaches anything. */
export function sampleOf(
  { asked, request, probes }: { asked: Prompt; request: ModelRequest; probes: Probe[] },
  usage: Usage | undefined,
  { answer, continued }: { answer: string; continued: boolean },
): Sample | undefined {
  if (!usage?.output) return undefined;
  return {
    format: 1,
    purpose: asked.purpose,
    effort: request.effort,
    asked: asked.expectedTokens,
    sent: sizeOf(request.system, request.prompt),
    shared: Buffer.byteLength(request.system),
    answer: sizeOf(answer),
    ...(continued && { continued }),
    ...(probes.length > 0 && { probes }),
  };
}
