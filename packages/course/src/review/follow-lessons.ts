import { deletedContent, type Log, listDocuments, RevisionBatch } from "@dogear/state";
import { hasLeft, isFile, writtenAt } from "../course/documents.ts";
import type { Course } from "../course/load-course.ts";
import { Paths } from "../plan/paths.ts";
import { transcriptPath, transcriptsByLesson } from "./transcripts.ts";

export function hasTranscripts({ documents }: Pick<Course, "documents">): boolean {
  return documents.some(({ kind }) => kind === "transcript");
}

/** Renames each transcript whose lesson was renamed, and takes away those whose lesson has left the curriculum. */
export async function followLessons(log: Log): Promise<void> {
  const documents = await listDocuments(log.tx, log.workspaceId);
  const byId = new Map(documents.map((each) => [each.documentId, each]));
  // A person may have added a file of that name while the transcript was being written.
  const theirs = documents.filter((each) => each.kind !== "transcript" && isFile(each));
  const taken = new Set(theirs.map(({ path }) => path.toLowerCase()));
  const behind = [...transcriptsByLesson(documents)].flatMap(([lessonId, transcript]) => {
    const lesson = byId.get(lessonId);
    if (!lesson || !isFile(transcript)) return [];
    const misplaced =
      lesson.path !== transcript.attributes.lessonPath || taken.has(transcript.path.toLowerCase());
    const moved = isFile(lesson) && misplaced;
    return moved || (hasLeft(lesson) && lesson.attributes.removed) ? [{ lesson, transcript }] : [];
  });

  // When every number shifts, each takes the path that another is leaving.
  const leaving = new Set(behind.map(({ transcript }) => transcript));
  const paths = new Paths(documents.filter((each) => !leaving.has(each)));
  await RevisionBatch.within(log, async (batch) => {
    for (const { lesson, transcript } of behind) {
      if (isFile(lesson)) {
        const attributes = { ...transcript.attributes, lessonPath: lesson.path };
        await batch.copy(transcript, {
          path: paths.claim(transcriptPath(lesson.path), undefined),
          attributes,
        });
      } else {
        const by = { author: log.actor, copyOf: writtenAt(transcript) };
        await batch.add({ ...transcript, ...by, content: await deletedContent() });
      }
    }
  });
}
