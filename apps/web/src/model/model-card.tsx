import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import { ALONE, useTRPC, useTRPCClient } from "@/api/client.tsx";
import { Badge, SimulatedBadge } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { SurveyFacts, SurveyNotices, TestResult } from "./findings.tsx";

interface ModelCardProps {
  /** What `--model` takes. */
  name: string;
  about: string;
  isDefault: boolean;
  /** The connection to make the default, or null for the environment's model. */
  asDefault: string | null;
  actions?: ReactNode;
  children?: ReactNode;
}

/** Give it a new `key` whenever its server might answer differently: it asks only once. */
export function ModelCard({ name, about, isDefault, asDefault, actions, children }: ModelCardProps) {
  const trpc = useTRPC();
  const api = useTRPCClient();
  const simulated = name === "demo";
  // Asking may load a model into memory, which no other change on the page should wait for.
  const survey = useQuery({
    queryKey: ["survey", name, useId()],
    queryFn: () => api.model.survey.query({ name }, ALONE),
    enabled: !simulated,
    staleTime: "static",
    gcTime: 0,
  });
  const test = useMutation(trpc.model.test.mutationOptions());
  const setDefault = useMutation(trpc.model.setDefault.mutationOptions());
  return (
    <li aria-label={name} className="card space-y-3 p-4 sm:px-5">
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-64">
          <h3 className="flex flex-wrap items-center gap-2 font-semibold text-base">
            <span className="min-w-0 break-all">{name}</span>
            {isDefault && <Badge tone="accent">Default</Badge>}
            {simulated && <SimulatedBadge />}
          </h3>
          <p className="mt-0.5 break-words text-muted">{about}</p>
        </div>
        <div className="flex flex-wrap gap-1">
          <Button size="small" busy={test.isPending} onClick={() => test.mutate({ name })}>
            Make a test call
          </Button>
          {!isDefault && (
            <Button
              size="small"
              variant="quiet"
              busy={setDefault.isPending}
              onClick={() => setDefault.mutate({ name: asDefault })}
            >
              Make default
            </Button>
          )}
          {actions}
        </div>
      </div>
      {survey.isFetching && <p className="text-muted">Asking its server…</p>}
      {survey.data && <SurveyFacts survey={survey.data} />}
      <SurveyNotices survey={survey.data} error={survey.error} />
      {children}
      <ErrorNotice error={test.error ?? setDefault.error} />
      {test.data && <TestResult call={test.data} />}
    </li>
  );
}
