import { z } from "zod";
import { normaliseText } from "../text/normalise-text.ts";
import { readColour } from "./accent.ts";

export const PUBLISHING_PATH = "publishing.yaml";

/** One line of plain text. Empty means that it is not set. */
const line = (most: number) =>
  z
    .string("Give one line of text")
    .max(most, `Keep it to ${most.toLocaleString("en")} characters`)
    .overwrite(normaliseText)
    .default("");

/** A learner's browser would send a name and password that are part of it, and any other scheme could run code. */
function isWebAddress(text: string): boolean {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url !== undefined && /^https?:$/.test(url.protocol) && !url.username && !url.password;
}

export const creditSchema = z.strictObject({
  /** The file of the course that it is for, if any. Learners never see this. */
  source: z.string("Give the path of a file").max(4096).default(""),
  title: line(500).refine(Boolean, "Give the title that learners should see"),
  author: line(500),
  licence: line(500),
  address: line(2000).refine(
    (text) => text === "" || isWebAddress(text),
    "Give an address that begins with https:// or http://, and has no password in it",
  ),
});

/** How a course presents itself to learners. No model is sent any of it. */
export const publishingSchema = z.strictObject({
  author: line(300),
  /** The course's own copyright or licence. */
  rights: line(1000),
  accent: line(50).refine(
    (text) => text === "" || readColour(text) !== undefined,
    "Give a colour such as #2a59b8 or teal",
  ),
  /** These two are paths of images in the course. */
  cover: z.string("Give the path of an image").max(4096).default(""),
  logo: z.string("Give the path of an image").max(4096).default(""),
  credits: z
    .array(creditSchema, 'Give a list, in which each work begins with "- title:"')
    .max(5000, "List at most 5,000 works")
    .default([]),
});

export type Credit = z.output<typeof creditSchema>;
export type Publishing = z.output<typeof publishingSchema>;

export const NO_PUBLISHING = publishingSchema.parse({});
