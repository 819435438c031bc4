"use client";

import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import type { Me } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import type { Course } from "@/api/types.ts";

interface FirstPaintProps {
  preloaded: [Me, Course] | undefined;
  children: ReactNode;
}

const never = () => () => {};

/**
 * Has the server draw a course's page, which can then be read before any script has run. The browser replaces that
 * drawing and does not hydrate it, since its times are in the server's zone. Until then it is inert, so that nothing
 * is typed into a field that is about to go, and every control is dimmed, since a click on it would do nothing.
 */
export function FirstPaint({ preloaded, children }: FirstPaintProps) {
  const isLoading = useSyncExternalStore(
    never,
    () => false,
    () => true,
  );
  return isLoading && preloaded ? (
    <div className="cursor-progress [&_:is(a,button,input,select,textarea,summary)]:opacity-55">
      <p className="card fixed inset-x-0 bottom-6 z-20 mx-auto w-fit px-4 py-2 shadow-lg">Still loading…</p>
      <Drawing preloaded={preloaded}>{children}</Drawing>
    </div>
  ) : (
    children
  );
}

function Drawing({ preloaded: [me, course], children }: { preloaded: [Me, Course]; children: ReactNode }) {
  const [queries, trpc] = [useQueryClient(), useTRPC()];
  function seed(): void {
    queries.setQueryData(trpc.me.get.queryKey(), me);
    queries.setQueryData(trpc.course.get.queryKey({ slug: course.slug }), course);
  }
  useEffect(seed);

  if (typeof window !== "undefined") {
    // The empty HTML makes React leave the server's markup alone.
    return <div inert aria-hidden suppressHydrationWarning dangerouslySetInnerHTML={{ __html: "" }} />;
  }
  seed();
  return (
    <div inert aria-hidden>
      {children}
    </div>
  );
}
