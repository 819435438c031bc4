import { useCallback, useState } from "react";
import { useTRPCClient } from "@/api/client.tsx";
import type { TimelineEntry, TimelineUpdate } from "@/api/types.ts";
import type { OpenStream } from "@/live/keep-streaming.ts";
import { useStream } from "@/live/use-stream.ts";

export type RunTimeline = Pick<TimelineUpdate, "runs" | "run" | "more"> & { entries: TimelineEntry[] };

/** The `opening` is shown until the stream has caught up with it. */
export function useTimeline(slug: string, run: number | undefined, opening: RunTimeline | undefined) {
  const api = useTRPCClient();
  const [state, setState] = useState<{ arrived: TimelineEntry[]; shown?: RunTimeline }>({ arrived: [] });
  const open: OpenStream<TimelineUpdate> = useCallback(
    (observer) => api.live.timeline.subscribe({ slug, run }, observer),
    [api, slug, run],
  );
  const stream = useStream(open, ({ runs, run, keep, add, more }) =>
    setState(({ arrived, shown }) => {
      const entries = arrived.slice(0, keep).concat(add);
      // A long timeline that is sent again after a reconnection must not shrink under its reader meanwhile.
      const behind =
        more && shown !== undefined && shown.run === run && entries.length < shown.entries.length;
      return { arrived: entries, shown: behind ? shown : { runs, run, more, entries } };
    }),
  );
  return { timeline: state.shown ?? opening, ...stream };
}
