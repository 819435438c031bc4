import { applyChange } from "@dogear/course/course-change";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { createContext, useCallback, useRef, useState } from "react";
import { useTRPC, useTRPCClient } from "@/api/client.tsx";
import type { Course, CourseUpdate } from "@/api/types.ts";
import type { OpenStream } from "./keep-streaming.ts";
import { useStream } from "./use-stream.ts";

/** The text so far of whatever has been begun and not finished, by document. */
export type Drafts = ReadonlyMap<string, string>;

const NO_DRAFTS: Drafts = new Map();

export const DraftsContext = createContext(NO_DRAFTS);

/** The query serves a tab that opens hidden, and a person's own changes. Everything else comes by the stream. */
export function useLiveCourse(slug: string) {
  const [queries, trpc, api] = [useQueryClient(), useTRPC(), useTRPCClient()];
  // What came with the page is not asked for again.
  const options = trpc.course.get.queryOptions({ slug }, { refetchOnWindowFocus: false, staleTime: 1000 });
  const { data: course, error, refetch } = useQuery(options);
  const [drafts, setDrafts] = useState(NO_DRAFTS);
  // A change is to what the stream last made, which the query's answer may be ahead of or behind.
  const streamed = useRef<Course>(undefined);

  const open: OpenStream<CourseUpdate> = useCallback(
    (observer) => api.live.course.subscribe({ slug }, observer),
    [api, slug],
  );
  const stream = useStream(open, (update) => {
    // An answer on its way may be older than this update, and no later one would put it right.
    void queries.cancelQueries({ queryKey: options.queryKey });
    streamed.current = applyChange<Course>(streamed.current, update.change);
    queries.setQueryData(options.queryKey, streamed.current);
    setDrafts(
      (before) =>
        new Map(
          update.drafts.map(({ documentId, keep, add }) => [
            documentId,
            (before.get(documentId) ?? "").slice(0, keep) + add,
          ]),
        ),
    );
  });
  return { course, drafts, error: stream.error ?? error, refetch };
}
