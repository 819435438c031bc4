import type { Database } from "@dogear/db";
import { type Reader, sameBytes } from "@dogear/state";
import { type Course, type CourseRef, loadCourse } from "../../model/load-course.ts";
import { isReadable, type Subject, subjectsOf } from "./change-feedback.ts";

interface SignOffView {
  personId: string | undefined;
  name: string;
  at: Date;
  /** Of the revision that they signed off. */
  position: number;
  /** The document has that revision's text. Otherwise it has lapsed. */
  holds: boolean;
}

interface RequestView {
  personId: string;
  name: string;
  /** Undefined if they have left the team. */
  askedBy: string | undefined;
  note: string;
  at: Date;
  /** They have not signed it off since. */
  waiting: boolean;
}

export interface DocumentFeedback extends Pick<Subject, "documentId" | "kind" | "label" | "title"> {
  /** "absent" is one that has been deleted or has left the course, and is listed for its threads. */
  state: "signed" | "lapsed" | "unsigned" | "absent";
  /** One for each person: that which holds, or else their latest. */
  signOffs: SignOffView[];
  requests: RequestView[];
  openThreads: number;
  resolvedThreads: number;
}

/** Every written lesson, quiz and project, in the course's order, with how its comments and its sign-off stand. */
export async function feedbackView(db: Database, ref: CourseRef): Promise<DocumentFeedback[]> {
  return feedbackOf(db.prisma, await loadCourse(db.prisma, ref));
}

async function feedbackOf(db: Reader, course: Course): Promise<DocumentFeedback[]> {
  const [counts, signOffs, requests] = [
    await countThreads(db, course),
    await readSignOffs(db, course),
    await db.signOffRequest.findMany({
      where: { document: { workspaceId: course.id } },
      include: { person: true, asker: true },
      orderBy: { createdAt: "asc" },
    }),
  ];
  return [...subjectsOf(course).values()].flatMap((subject): DocumentFeedback[] => {
    const { documentId, kind, label, title, head } = subject;
    const isOwn = (row: { documentId: string }) => row.documentId === documentId;
    const { openThreads = 0, resolvedThreads = 0 } = counts.find(isOwn) ?? {};
    const named = { documentId, kind, label, title, openThreads, resolvedThreads };
    if (!isReadable(subject))
      return openThreads + resolvedThreads > 0
        ? [{ ...named, state: "absent", signOffs: [], requests: [] }]
        : [];

    const byPerson = new Map<string, SignOffView>();
    for (const { personId, name, at, position, sha256 } of signOffs.filter(isOwn)) {
      const holds = sameBytes(sha256, head.sha256);
      if (holds || !byPerson.get(personId ?? name)?.holds)
        byPerson.set(personId ?? name, { personId: personId ?? undefined, name, at, position, holds });
    }
    const own = [...byPerson.values()];
    return [
      {
        ...named,
        state: own.some(({ holds }) => holds) ? "signed" : own.length > 0 ? "lapsed" : "unsigned",
        signOffs: own,
        requests: requests.filter(isOwn).map(({ personId, person, asker, note, createdAt, answeredAt }) => ({
          ...{ personId, name: person.name, askedBy: asker?.name, note },
          ...{ at: createdAt, waiting: answeredAt === null },
        })),
      },
    ];
  });
}

/** What someone who is about to publish should know. The lists have labels: "Lesson 1.2". */
export interface SignOffStanding {
  /** Someone has signed something off, or has been asked to. */
  begun: boolean;
  /** What nobody has signed off as it now is. */
  unsigned: string[];
  /** What has open comments. */
  commented: string[];
}

export async function signOffStanding(db: Reader, course: Course): Promise<SignOffStanding> {
  const present = (await feedbackOf(db, course)).filter(({ state }) => state !== "absent");
  return {
    begun: present.some(({ signOffs, requests }) => signOffs.length + requests.length > 0),
    unsigned: present
      .filter(({ state }) => state !== "signed")
      .map(({ label, state }) => (state === "lapsed" ? `${label} (changed since it was signed off)` : label)),
    commented: present.filter(({ openThreads }) => openThreads > 0).map(({ label }) => label),
  };
}

function countThreads(db: Reader, { id }: CourseRef) {
  return db.$queryRaw<Pick<DocumentFeedback, "documentId" | "openThreads" | "resolvedThreads">[]>`
    SELECT d.id AS "documentId", count(*) FILTER (WHERE t.resolved_at IS NULL)::int AS "openThreads",
           count(t.resolved_at)::int AS "resolvedThreads"
    FROM document d JOIN comment_thread t ON t.document_id = d.id AND t.position > d.withheld_through
    WHERE d.workspace_id = ${id}::uuid GROUP BY d.id`;
}

interface SignOffRow extends Pick<SignOffView, "name" | "at" | "position"> {
  documentId: string;
  personId: string | null;
  sha256: Uint8Array<ArrayBuffer>;
}

function readSignOffs(db: Reader, { id }: CourseRef) {
  return db.$queryRaw<SignOffRow[]>`
    SELECT d.id AS "documentId", s.person_id AS "personId", s.name, s.created_at AS at, s.position, r.sha256
    FROM document d JOIN sign_off s ON s.document_id = d.id AND s.position > d.withheld_through
    JOIN revision r ON r.document_id = d.id AND r.position = s.position
    WHERE d.workspace_id = ${id}::uuid ORDER BY s.created_at`;
}

/** Who can be mentioned, or asked to sign off. */
export function listTeam(db: Database) {
  return db.prisma.user.findMany({ select: { id: true, name: true, email: true }, orderBy: { name: "asc" } });
}
