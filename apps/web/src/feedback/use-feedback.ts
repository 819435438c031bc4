import type { Outputs } from "@dogear/api";
import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import { useCourse } from "@/course/use-course.ts";
import { useRefetchOnProgress } from "@/course/use-refetch-on-progress.ts";

export type DocumentFeedback = Outputs["feedback"]["get"][number];
export type Thread = Outputs["feedback"]["threads"][number];
export type Person = Outputs["feedback"]["people"][number];

/** How each written document of the course stands. It follows the course's stream, and opens none of its own. */
export function useFeedback({ onceBegun = false } = {}) {
  const { slug, feedbackVersion } = useCourse();
  const enabled = !onceBegun || feedbackVersion > 0;
  const query = useQuery(useTRPC().feedback.get.queryOptions({ slug }, { enabled }));
  useRefetchOnProgress(query.refetch, query.isFetching || !enabled, feedbackVersion);
  return query;
}

/** Those of one document, or of the whole course. */
export function useThreads(documentId?: string) {
  const { slug, feedbackVersion } = useCourse();
  const query = useQuery(useTRPC().feedback.threads.queryOptions({ slug, documentId }));
  useRefetchOnProgress(query.refetch, query.isFetching, feedbackVersion);
  return query;
}

export function usePeople(): Person[] {
  return useQuery(useTRPC().feedback.people.queryOptions()).data ?? [];
}

export function isWaiting({ requests }: DocumentFeedback, personId?: string): boolean {
  return requests.some((request) => request.waiting && (!personId || request.personId === personId));
}
