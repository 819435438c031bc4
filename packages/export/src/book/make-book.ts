import { setImmediate as nextTurn } from "node:timers/promises";
import type { Course, PlanItem } from "@dogear/course";
import {
  guessedTexts,
  isSimulatedText,
  isWritten,
  KINDS,
  pairQuizzes,
  retitledLessons,
  survey,
  withoutOldTitle,
} from "@dogear/course";
import { badInput } from "@dogear/errors";
import { markup } from "@dogear/formats/markdown";
import { linkedPage } from "@dogear/formats/markdown/links";
import { decodeText } from "@dogear/formats/text";
import { type Reader, type RevisionView, readEach } from "@dogear/state";
import type { Book, Page, Part } from "./book.ts";
import { bookLanguage } from "./book-language.ts";
import { frontAndBack } from "./front-and-back.ts";
import { ImageShelf } from "./image-shelf.ts";
import { type PagePlace, renderContent, shownOf } from "./render-content.ts";

interface Chosen {
  item: PlanItem;
  head: RevisionView;
  text: string;
  id: string;
  /** What belongs to the whole course, such as the project, comes after the last module. */
  moduleIndex: number;
}

interface BookRequest {
  language?: string | undefined;
  changedAt: Date;
  /** Leaves each lesson's body empty, for a reader who opens one at a time. Setting them is most of the work. */
  lessonsLater?: boolean;
}

/** The revision that a page was made from, and how to set a body that was left for later. */
interface Origin {
  head: RevisionView;
  setLater: (() => Promise<(Pick<Page, "body"> & Pick<Book, "images">) | undefined>) | undefined;
}

/** The book of a course, and what a person should be told of anything that could not go into it as it is. */
export async function makeBook(
  db: Reader,
  course: Course,
  { language: asked, changedAt, lessonsLater = false }: BookRequest,
): Promise<{ book: Book; notes: string[]; origins: Map<string, Origin> }> {
  const chosen = await choosePages(db, course);
  const lessons = chosen.filter(({ item }) => item.kind === "lesson");
  if (lessons.length === 0) {
    throw badInput(
      "nothing-to-export",
      `${course.slug} has no written lesson to give a learner.`,
      "Write some first, or export it as a folder or a zip.",
    );
  }

  const sample = lessons.slice(0, 5).map(({ text }) => text.slice(0, 2_000));
  const { language, notes } = bookLanguage({
    asked,
    stated: course.setting.language,
    sample: sample.join("\n"),
  });
  const shelf = new ImageShelf(db, course.documents);
  const { matter, notes: unused } = await frontAndBack(db, course, { shelf, labels: language.labels });
  notes.push(...unused);
  const linkable = chosen.map(({ item, head, id }) => ({ id, path: head.path, title: item.title }));

  const [guessed, retitled] = [guessedTexts(course), await retitledLessons(db, course)];
  const parts = new Map<number, Part>();
  const origins = new Map<string, Origin>();
  for (const { item, head, text, id, moduleIndex } of chosen) {
    const module = course.modules[moduleIndex];
    const within = module && shownOf(module.title);
    const note = (what: string) => void notes.push(`${item.label} ${what}`);
    const place: PagePlace = {
      id,
      path: head.path,
      labels: language.labels,
      imageAt: (link) => shelf.add(head.path, link),
      pageAt: (link) => linkedPage(linkable, head.path, link)?.id,
      note,
    };
    const title = guessed.get(item.documentId);
    if (title !== undefined) note(`keeps its old title, "${title}", until you say which lesson is which.`);
    const shown = withoutOldTitle(text, retitled.get(item.documentId));
    // A dashboard has other people to answer between the pages of a long course.
    await nextTurn();
    const titled = { ...item, title: shownOf(title ?? item.title) };
    const later = lessonsLater && item.kind === "lesson";
    const content = later
      ? { title: titled.title, body: markup``, questions: [] }
      : await renderContent(titled, shown, place);
    if (!content) continue;
    const setLater = async () => {
      const own = new ImageShelf(db, course.documents);
      const imageAt = (link: string) => own.add(head.path, link);
      const set = await renderContent(titled, shown, { ...place, imageAt, note() {} });
      return set && { body: set.body, images: own.images };
    };
    origins.set(id, { head, setLater: later ? setLater : undefined });
    const number = item.kind === "lesson" ? item.id : undefined;
    const page: Page = { id, number, within, simulated: isSimulatedText(head), ...content };
    const part = parts.get(moduleIndex) ?? { title: within, pages: [] };
    part.pages.push(page);
    parts.set(moduleIndex, part);
  }

  const book = {
    id: course.id,
    title: shownOf(course.setting.title),
    ...matter,
    language,
    changedAt,
    parts: [...parts.values()],
    images: shelf.images,
  };
  return { book, notes: [...new Set(notes)], origins };
}

/** The allow-list: the planned documents of today's curriculum that are written, in teaching order. */
async function choosePages(db: Reader, course: Course): Promise<Chosen[]> {
  const moduleOfLesson = new Map(course.entries.map(({ id, moduleIndex }) => [id, moduleIndex]));
  const quizzes = new Map(pairQuizzes(course).slots.map((slot) => [slot.documentId, slot.modules]));
  const taken = new Set<string>();
  const chosen: Chosen[] = [];

  const items = survey(course).filter(({ verdict }) => verdict !== "removed");
  const contents = new Map<string, Buffer | undefined>();
  for await (const [head, bytes] of readEach(db, items.map(({ head }) => head).filter(isWritten)))
    contents.set(head.documentId, bytes);

  for (const item of items) {
    const { kind, head } = item;
    const bytes = contents.get(item.documentId);
    if (!head || !bytes) continue;
    const lastCovered =
      quizzes.get(item.documentId)?.at(-1) ?? course.modules.find(({ id }) => id === item.id);
    const moduleIndex = {
      lesson: moduleOfLesson.get(item.id) ?? 0,
      module: lastCovered ? course.modules.indexOf(lastCovered) : 0,
      course: course.modules.length,
    }[KINDS[kind].per];
    chosen.push({ item, head, text: decodeText(bytes), id: pageId(item, taken), moduleIndex });
  }
  return chosen.sort((a, b) => a.moduleIndex - b.moduleIndex);
}

/** By its number and not its place, so that a learner's bookmark outlasts a new edition. */
function pageId({ kind, id }: PlanItem, taken: Set<string>): string {
  const words =
    KINDS[kind].per === "course"
      ? []
      : (id
          .slice(0, 40)
          .toLowerCase()
          .match(/[a-z\d]+/g) ?? []);
  const stem = [kind, ...words].join("-");
  let free = stem;
  for (let copy = 2; taken.has(free); copy++) free = `${stem}_${copy}`;
  taken.add(free);
  return free;
}
