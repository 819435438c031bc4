import { counted } from "@dogear/basics";
import { type Course, mayBeNamed, publishingPlace, readPublishing, uncredited } from "@dogear/course";
import { type Markup, markup } from "@dogear/formats/markdown";
import { webAddress } from "@dogear/formats/markdown/render-tree";
import { addressOfLicence, type Credit, legibleAccent } from "@dogear/formats/publishing";
import type { Reader } from "@dogear/state";
import type { FrontAndBack, Page } from "./book.ts";
import type { Labels } from "./book-language.ts";
import type { ImageShelf } from "./image-shelf.ts";

/** A book's cover and credits, from the course's publishing details, and what of them could not be used. */
export async function frontAndBack(
  db: Reader,
  course: Course,
  { shelf, labels }: { shelf: ImageShelf; labels: Labels },
): Promise<{ matter: FrontAndBack; notes: string[] }> {
  const { path } = publishingPlace(course);
  const publishing = await readPublishing(db, course);
  const notes: string[] = [];

  async function image(role: "cover" | "logo") {
    const named = publishing[role];
    // It is a path and not a link, so a # or a % in it is part of the name.
    const found = named ? await shelf.add(path, encodeURIComponent(named)) : undefined;
    if (named && !found) notes.push(`The ${role}, ${named}, is not a usable image of the course.`);
    return found;
  }
  const [cover, logo] = [await image("cover"), await image("logo")];

  const named = publishing.credits.filter(mayBeNamed(course));
  const unnamed = publishing.credits.length - named.length;
  if (unnamed > 0) {
    notes.push(
      `The credits leave out ${counted(unnamed, "work")} whose source is private or is no file of the course. To name one all the same, remove its source in ${path}.`,
    );
  }

  const [author, rights] = [publishing.author || undefined, publishing.rights || undefined];
  const credits = named.length > 0 || rights ? creditsPage(named, rights, labels) : undefined;
  return {
    matter: { author, rights, cover, logo, accent: legibleAccent(publishing.accent), credits },
    notes,
  };
}

/** The material that names a licence and has no credit. It reads every source, so it is no part of making a book. */
export async function missingCredits(db: Reader, course: Course): Promise<string[]> {
  const { credits } = await readPublishing(db, course);
  return (await uncredited(db, course, credits))
    .filter(({ licence }) => licence.startsWith("CC BY"))
    .map(
      ({ source, licence }) =>
        `${source} names the licence ${licence}, and has no credit. Add one on the Publishing tab, or in ${publishingPlace(course).path}.`,
    );
}

function creditsPage(credits: Credit[], rights: string | undefined, labels: Labels): Page {
  const works = markup`<p>${labels.adapts}</p><ul class="credits">${credits.map(creditMarkup)}</ul>`;
  const body = markup`${rights && markup`<p>${rights}</p>`}${credits.length > 0 && works}`;
  const unnumbered = { number: undefined, within: undefined };
  return { id: "credits", title: labels.credits, ...unnumbered, simulated: false, body, questions: [] };
}

/** Title, author, licence and address, as Creative Commons asks. Each may be in another script than the course. */
function creditMarkup({ title, author, licence, address }: Credit): Markup {
  const linked = (words: string, to: string | undefined) => {
    const href = to && webAddress(to);
    return markup`<bdi>${href ? markup`<a href="${href}">${words}</a>` : words}</bdi>`;
  };
  const lines = [
    author && linked(author, undefined),
    licence && linked(licence, addressOfLicence(licence)),
    address && linked(address, address),
  ];
  return markup`<li><cite><bdi>${title}</bdi></cite>${lines.map((line) => line && markup`<br/>${line}`)}</li>`;
}
