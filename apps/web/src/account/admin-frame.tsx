"use client";

import { Lock } from "lucide-react";
import { useSelectedLayoutSegment } from "next/navigation";
import type { ReactNode } from "react";
import { ButtonLink } from "@/ui/button.tsx";
import { Link } from "@/ui/link.tsx";
import { EmptyState, Loading } from "@/ui/states.tsx";
import { ROLE_WORDS, useRole } from "./use-me.ts";

const TABS = ["People", "Spend", "Model", "Storage", "Audit", "Workers", "Webhooks"];

export function AdminFrame({ children }: { children: ReactNode }) {
  const role = useRole();
  const current = useSelectedLayoutSegment();
  if (!role) return <Loading />;
  if (role !== "admin") {
    return (
      <EmptyState
        icon={Lock}
        title="This page is for admins"
        action={<ButtonLink href="/">See all courses</ButtonLink>}
      >
        You are signed in as {ROLE_WORDS[role].noun}. An admin can change your role.
      </EmptyState>
    );
  }
  return (
    <>
      <h1 className="font-semibold font-serif text-2xl sm:text-3xl">Admin</h1>
      <nav
        aria-label="Admin"
        className="mt-4 mb-6 flex flex-wrap gap-x-6 shadow-[inset_0_-1px_var(--color-line)] sm:gap-x-7"
      >
        {TABS.map((label) => (
          <Link
            key={label}
            href={`/admin/${label.toLowerCase()}`}
            aria-current={label.toLowerCase() === current ? "page" : undefined}
            className="border-transparent border-b-2 py-2.5 font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:border-ink aria-[current]:text-ink"
          >
            {label}
          </Link>
        ))}
      </nav>
      {children}
    </>
  );
}
