import { DogearError } from "@dogear/errors";
import { INPUT_PATHS } from "@dogear/formats/recognise";
import type { RevisionView } from "@dogear/state";
import { idFor, isFile } from "../../model/documents.ts";
import type { Course } from "../../model/load-course.ts";
import { publishingPlace } from "../../model/publishing.ts";
import { survey } from "../../plan/make-plan.ts";
import { blueprintPlace } from "../../plan/plan-blueprint.ts";

/** A document that a person can open: one that exists, or one that the course has a place for. */
export interface Place {
  documentId: string;
  kind: string;
  label: string;
  title: string;
  /** How a plan's choices name it, if it is a lesson, a quiz or the project. */
  key: string | undefined;
  path: string;
  head: RevisionView | undefined;
}

const INPUTS = {
  brief: { label: "The brief", title: "Brief", path: INPUT_PATHS.brief },
  curriculum: { label: "The curriculum", title: "Curriculum", path: INPUT_PATHS.curriculum },
};

export function inputPlace(course: Course, kind: "brief" | "curriculum"): Place {
  const { head } = course[kind];
  const input = INPUTS[kind];
  return {
    ...input,
    kind,
    documentId: head?.documentId ?? idFor(course.id, [kind]),
    key: undefined,
    path: head?.path ?? input.path,
    head,
  };
}

export function placeOfBlueprint(course: Course): Place {
  const names = { kind: "blueprint", label: "The blueprint", title: "Blueprint", key: undefined };
  return { ...names, ...blueprintPlace(course), head: course.blueprint.head };
}

export function placeOfPublishing(course: Course): Place {
  const names = { label: "The publishing details", title: "Publishing details", key: undefined };
  return { kind: "publishing", ...names, ...publishingPlace(course) };
}

export function placesOf(course: Course): Place[] {
  const planned = survey(course)
    .filter(({ verdict }) => verdict !== "removed")
    .map((item): Place => {
      const path = item.head && isFile(item.head) ? item.head.path : item.today.path;
      return { ...item, path };
    });
  const places = [
    inputPlace(course, "brief"),
    inputPlace(course, "curriculum"),
    placeOfBlueprint(course),
    placeOfPublishing(course),
    ...planned,
  ];
  const placed = new Set(places.map(({ documentId }) => documentId));
  const others = course.documents.filter(({ documentId }) => !placed.has(documentId));
  return [
    ...places,
    ...others.map((head) => ({
      ...head,
      label: head.path,
      title: head.attributes.title ?? head.path,
      key: undefined,
      head,
    })),
  ];
}

export function findPlace(course: Course, documentId: string): Place {
  const place = placesOf(course).find((each) => each.documentId === documentId);
  if (place) return place;
  throw new DogearError({
    kind: "not-found",
    code: "document-not-found",
    message: `${course.slug} has no such document.`,
    hint: "Its entry in the curriculum may have changed. Open it again from the course's page.",
  });
}

/** What people call each document, such as "Lesson 1.2", by id. */
export function documentLabels(course: Course): Map<string, string> {
  return new Map(placesOf(course).map(({ documentId, label }) => [documentId, label]));
}
