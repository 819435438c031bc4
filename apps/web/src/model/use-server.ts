import { skipToken, useQuery } from "@tanstack/react-query";
import { useTRPCClient } from "@/api/client.tsx";
import type { Server } from "./types.ts";

/** Nothing but a new question asks again, and a pasted key is forgotten with its dialog. */
const ONCE = { staleTime: "static", gcTime: 0 } as const;
const ALONE = { context: { alone: true } };

/** What a server says of its models. `asked` is the form as it stood when the person asked, and how often they have. */
export function useServer(
  asked: { server: Server; times: number } | undefined,
  editing: string | undefined,
  model: string,
) {
  const api = useTRPCClient();
  const list = useQuery({
    ...ONCE,
    queryKey: ["models of a server", asked],
    queryFn: asked ? () => api.model.listDraft.mutate({ server: asked.server, editing }, ALONE) : skipToken,
  });
  const survey = useQuery({
    ...ONCE,
    queryKey: ["model of a server", asked, model],
    queryFn:
      asked && model
        ? () => api.model.surveyDraft.mutate({ server: asked.server, editing, model }, ALONE)
        : skipToken,
  });
  return { list, survey };
}
