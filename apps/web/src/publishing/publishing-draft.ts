import { type Credit, type Publishing, publishingSchema } from "@dogear/formats/publishing/schema";

/** A file of the course, or one that has been picked and is stored with the rest on Save. */
export interface DraftImage {
  path: string;
  dataUrl?: string;
}

export interface DraftCredit extends Credit {
  key: number;
}

export interface Draft extends Pick<Publishing, "author" | "rights" | "accent"> {
  /** The revision that it began from. */
  base: number;
  cover: DraftImage;
  logo: DraftImage;
  credits: DraftCredit[];
}

/** By the name of its field: "accent", "credits.0.title". */
export type Problems = Partial<Record<string, string>>;

export function draftOf(base: number, { cover, logo, credits, ...texts }: Publishing): Draft {
  const keyed = credits.map((credit, index) => ({ ...credit, key: index }));
  return { ...texts, base, cover: { path: cover }, logo: { path: logo }, credits: keyed };
}

export function requestOf({ author, rights, accent, cover, logo, credits }: Draft) {
  const base64 = ({ dataUrl }: DraftImage) => dataUrl?.slice(dataUrl.indexOf(",") + 1);
  return {
    publishing: {
      ...{ author, rights, accent, cover: cover.path, logo: logo.path },
      credits: credits.map(({ key: _, ...credit }) => credit),
    },
    images: { cover: base64(cover), logo: base64(logo) },
  };
}

export function problemsOf(draft: Draft): Problems {
  const issues = publishingSchema.safeParse(requestOf(draft).publishing).error?.issues ?? [];
  return Object.fromEntries(issues.map(({ path, message }) => [path.join("."), `${message}.`]));
}
