import { createHash } from "node:crypto";
import { type Course, type CourseRef, loadCourse, readPublishing, screenCourse } from "@dogear/course";
import type { Database } from "@dogear/db";
import { badInput, DogearError } from "@dogear/errors";
import { Markup, markup, withoutComments } from "@dogear/formats/markdown";
import { digest, type Reader } from "@dogear/state";
import { LRUCache } from "lru-cache";
import { type Book, dataUrl, moveImages, pagesOf } from "../book/book.ts";
import { nameOf } from "../book/page-markup.ts";
import { playerPage, playerScript, playerStyle } from "../scorm/player-page.ts";

/** Like a `Book`, it holds nothing that a learner may not see. */
export interface PreviewView {
  title: string;
  /** Changes when any of its pages does. */
  edition: string;
  lessons: { written: number; planned: number };
  pages: PreviewPage[];
  /** The player's document, in which each lesson has only its title. Null until a lesson is written. */
  player: string | null;
}

export interface PreviewPage {
  id: string;
  name: string;
  documentId: string;
  /** The position of the revision that it shows. */
  revision: number;
  /** Of its document: "lesson", "quiz" or "project". */
  kind: string;
}

export interface Preview {
  view: PreviewView;
  /** The markup that goes below a lesson's title, with its images inside it. So no other image can be asked for. */
  lesson(pageId: string): Promise<string>;
}

/** Of each preview's lessons, images included, so that a class of readers has each rendered once. */
const KEPT_CHARACTERS = 4_000_000;

const recent = new LRUCache<string, { stamp: string; preview: Promise<Preview> }>({
  max: 10,
  ttl: 600_000,
  ttlAutopurge: true,
});

/** The course as it stands. All who look at it share one preview, until a document changes. */
export async function openPreview(db: Database, course: CourseRef): Promise<Preview> {
  await screenCourse(db, course);
  const stamp = await stampOf(db.prisma, course);
  const known = recent.get(course.id);
  if (known?.stamp === stamp) return known.preview;
  const preview = loadCourse(db.prisma, course).then((loaded) => makePreview(db.prisma, loaded));
  recent.set(course.id, { stamp, preview });
  preview.catch(() => recent.delete(course.id));
  return preview;
}

/** Of all that `loadCourse` reads. The workspace's position would also change with every draft and comment. */
async function stampOf(db: Reader, { id }: CourseRef): Promise<string> {
  const where = { workspaceId: id };
  const documents = db.document.aggregate({
    where,
    _count: true,
    _sum: { head: true, withheldThrough: true },
  });
  return JSON.stringify(await Promise.all([documents, db.approval.count({ where })]));
}

async function makePreview(db: Reader, course: Course): Promise<Preview> {
  await readPublishing(db, course).catch((error) => {
    if (!(error instanceof DogearError)) throw error;
    // Its own message may quote the file, and someone with only a link could read that.
    throw badInput(
      "bad-publishing",
      "The course cannot be shown just now.",
      "Its team can see why on its Publishing tab.",
    );
  });
  const { makeBook } = await import("../book/make-book.ts");
  const made = await makeBook(db, course, { changedAt: new Date(0), lessonsLater: true }).catch((error) => {
    if (error instanceof DogearError && error.code === "nothing-to-export") return undefined;
    throw error;
  });
  const pages = (made ? pagesOf(made.book) : []).flatMap((page) => {
    const origin = made?.origins.get(page.id);
    if (!origin) return [];
    const { documentId, kind, position: revision } = origin.head;
    return { id: page.id, name: nameOf(page), documentId, revision, kind };
  });
  const player = made ? framedPlayer(made.book) : null;
  const lessons = {
    written: pages.filter(({ kind }) => kind === "lesson").length,
    planned: course.entries.length,
  };
  const rendered = new LRUCache<string, string>({
    maxSize: KEPT_CHARACTERS,
    sizeCalculation: ({ length }) => length + 1,
  });
  return {
    view: {
      title: withoutComments(course.setting.title).trim(),
      edition: digest([player, pages]),
      lessons,
      pages,
      player,
    },
    async lesson(pageId) {
      const known = rendered.get(pageId);
      if (known !== undefined) return known;
      const set = await made?.origins.get(pageId)?.setLater?.();
      if (!set) throw noSuchPage();
      const lesson = moveImages(set, set.body, dataUrl);
      rendered.set(pageId, lesson);
      return lesson;
    },
  };
}

export function noSuchPage(): DogearError {
  return new DogearError({
    kind: "not-found",
    code: "page-not-found",
    message: "This page is no longer in the course.",
    hint: "Reload to see the course as it is now.",
  });
}

/** The SCORM player as one document for a frame. It may run no script but its own, and load or send nothing. */
function framedPlayer(book: Book): string {
  // These can stand only inside the script's strings, and in a page they would end or hide the script.
  const script = playerScript(book).replace(/<(?=\/?script|!--)/gi, "\\x3C");
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'`;
  const head = markup`<meta http-equiv="Content-Security-Policy" content="${policy}"/>
<meta name="referrer" content="no-referrer"/>
<base target="_blank"/>
<style>${new Markup(playerStyle(book))}</style>`;
  const page = playerPage(book, { style: head, script: markup`<script>${new Markup(script)}</script>` });
  return moveImages(book, page, dataUrl);
}
