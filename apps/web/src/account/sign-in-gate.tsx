"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { useTRPC } from "@/api/client.tsx";
import { explainError } from "@/api/explain-error.ts";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Loading } from "@/ui/states.tsx";
import { ENTRANCE_PATHS, goToSignIn, isSigningOut } from "./entrance.ts";
import { useMe } from "./use-me.ts";

const isSignedOut = (error: unknown) => explainError(error).reason === "signed-out";

/** This is a courtesy: the API is what refuses. A course's layout has a gate of its own, inside what it preloads. */
export function SignInGate({ children }: { children: ReactNode }) {
  const path = usePathname();
  return ENTRANCE_PATHS.includes(path) || path.startsWith("/courses/") ? (
    children
  ) : (
    <SignedIn>{children}</SignedIn>
  );
}

export function SignedIn({ children }: { children: ReactNode }) {
  const { data: me, error, refetch } = useMe({ refetchInterval: 15_000 });
  const cache = useQueryClient().getQueryCache();
  useEffect(() => {
    // Once only: a person who chose to stay, to copy out unsaved text, is not asked again.
    const stop = cache.subscribe((event) => {
      if (event.type !== "updated" || event.action.type !== "error" || !isSignedOut(event.action.error))
        return;
      if (isSigningOut()) return;
      stop();
      goToSignIn();
    });
    return stop;
  }, [cache]);

  if (me) {
    return (
      <>
        <FullDiskNotice />
        {children}
      </>
    );
  }
  return error && !isSignedOut(error) ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;
}

/** On every page, since a database with a full disk can still be read, and its courses would only seem to stall. */
function FullDiskNotice() {
  const { error } = useQuery(useTRPC().worker.hasRoom.queryOptions(undefined, { refetchInterval: 5000 }));
  return (
    error &&
    explainError(error).reason === "database-disk-full" && <ErrorNotice error={error} className="mb-6" />
  );
}
