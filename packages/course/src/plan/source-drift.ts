import { charactersIn } from "@dogear/formats/sources";
import type { DocumentActivity, Reader } from "@dogear/state";
import type { SourceChange, SourceDrift } from "../kinds/kind.ts";
import { blueprintOf, cardOf, movedByHand, sharingOf, withBlueprint } from "../model/blueprint.ts";
import { isWritten, writtenAt } from "../model/documents.ts";
import { givenRecordOf, recordGiven, recordOf, type Traced, traceGiven } from "../model/given.ts";
import { type Course, loadCourse } from "../model/load-course.ts";
import { type Order, tasksOf } from "../model/order.ts";
import { pairLessons } from "../model/pair-lessons.ts";
import { type Role, wasSent } from "../model/section-roles.ts";
import { loadMaterial, type MaterialSection } from "../model/sections.ts";
import { chooseSections, nameOfSection, roomWanted, Sharing } from "../model/share-sections.ts";

/** The lessons whose sections are no longer what they were given, by document. */
export async function findSourceDrift(db: Reader, course: Course): Promise<Map<string, SourceDrift>> {
  const drift = new Map<string, SourceDrift>();
  if (!course.documents.some(({ provenance }) => provenance.notes.given)) return drift;
  const sharing = new Sharing(course, await loadMaterial(db, course));
  // A damaged text is taken from its source again before a run, and until then nothing can be said of it.
  if (sharing.material.damaged.length > 0) return drift;
  for (const { entry, documentId, head } of pairLessons(course).slots) {
    const record = isWritten(head) ? givenRecordOf(head) : undefined;
    if (!record) continue;
    const traced = await traceGiven(db, sharing.material, record);
    const card = record.card === undefined ? undefined : cardOf(course, entry);
    // Only a person moves a section. A card that the model has drawn again since is no change to the lesson.
    const binding = card && (movedByHand(card) || sharingOf(card) === record.card) ? card : undefined;
    const assigned = binding && sharing.assigned.get(entry);
    const had = new Set(traced.flatMap(({ now }) => now));
    const added = assigned?.filter((section) => !had.has(section)) ?? [];

    const changes = [
      ...traced.filter(wasSent).flatMap((each) => changeOf(each, sharing, assigned) ?? []),
      ...added.map((section) => ({
        label: `A section was moved to this lesson: ${nameOfSection(section)}`,
        before: "",
        after: section.text.trim(),
      })),
    ];
    if (changes.length === 0) continue;

    const kept = new Map<MaterialSection, Role>(added.map((section) => [section, "later"]));
    for (const { now, role } of traced)
      for (const section of now.filter((each) => !sharing.hidden.has(each)))
        kept.set(section, wasSent({ role }) && assigned && !assigned.includes(section) ? "found" : role);
    const accepted = [...kept].map(([section, role]) => ({ section, role }));
    drift.set(documentId, {
      changes: [...new Map(changes.map((change) => [change.label + change.before, change])).values()],
      accepted: recordGiven(accepted, binding ? sharingOf(binding) : record.card) ?? "",
    });
  }
  return drift;
}

/**
 * The lessons of an unfinished run that were begun from sections that have changed since it was confirmed. To go on with
 * such a draft would leave the old facts in a lesson that is recorded as written from the new.
 */
export async function findOutdatedDrafts(
  db: Reader,
  course: Course,
  pending: Order,
  activity: ReadonlyMap<string, DocumentActivity>,
): Promise<Map<string, string>> {
  const outdated = new Map<string, string>();
  const unfinished = new Map(tasksOf(pending).map((task) => [task.documentId, task]));
  const begun = pairLessons(course).slots.filter(({ documentId, head }) => {
    const task = unfinished.get(documentId);
    return task && activity.get(documentId)?.hasDraft && writtenAt(head) <= task.base;
  });
  const inputs = course.documents.filter(({ kind }) => ["source", "source-text", "blueprint"].includes(kind));
  const changedAt = inputs.reduce(
    (at, { origin, position }) => (origin === "model" ? at : Math.max(at, position)),
    0,
  );
  const confirmedAt = pending.draftsAt ?? pending.position;
  if (begun.length === 0 || changedAt <= confirmedAt) return outdated;

  const today = new Sharing(course, await loadMaterial(db, course));
  if (today.material.damaged.length > 0) return outdated;
  const confirmed = await loadCourse(db, course, confirmedAt);
  // The run may have drawn the cards itself, after it was confirmed. Only a person marks a section.
  const cards = withBlueprint(course, {
    ...blueprintOf(course),
    notForLearners: blueprintOf(confirmed).notForLearners,
  });
  const offerTo = await new Sharing(cards, await loadMaterial(db, confirmed)).offers();
  for (const { entry, documentId } of begun) {
    const offer = offerTo(entry);
    const chosen = chooseSections(offer, roomWanted(charactersIn(offer.assigned)));
    const traced = await traceGiven(db, today.material, recordOf(chosen));
    if (traced.filter(wasSent).some((each) => changeOf(each, today, undefined)))
      outdated.set(documentId, String(changedAt));
  }
  return outdated;
}

/** Text that may no longer be sent is named, and never quoted. */
function changeOf(
  { was, now, changed, role }: Traced,
  { material, hidden }: Sharing,
  assigned: readonly MaterialSection[] | undefined,
): SourceChange | undefined {
  const named = (label: string) => ({ label, before: "", after: "" });
  const barred = now.find((section) => hidden.has(section));
  if (barred) return named(`A section is now not for learners: ${nameOfSection(barred)}`);

  const [heir] = now;
  const before = was?.text.trim() ?? "";
  if (heir && changed) {
    const after = now.map(({ text }) => text).join("");
    return { label: `A section changed: ${nameOfSection(heir)}`, before, after: after.trim() };
  }
  if (heir && role !== "found" && assigned && !now.some((section) => assigned.includes(section)))
    return { label: `A section was moved out of this lesson: ${nameOfSection(heir)}`, before, after: "" };
  if (!changed) return undefined;
  if (!was) return named("A source is no longer among the material");
  return material.sections.some(({ path }) => path === was.path)
    ? { label: `A section was deleted: ${nameOfSection(was)}`, before, after: "" }
    : named(`A source is no longer among the material: ${was.path}`);
}
