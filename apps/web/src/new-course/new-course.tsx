"use client";

import { Files, FolderOpen, PencilLine } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { Tabs } from "radix-ui";
import { useState } from "react";
import { LeaveGuard } from "@/ui/leave-guard.tsx";
import { isBlank, NO_ANSWERS } from "./brief-prompts.ts";
import { FromFolder } from "./from-folder.tsx";
import { FromIdea } from "./from-idea.tsx";
import { FromMaterial } from "./from-material.tsx";

const WAYS = [
  {
    id: "idea",
    icon: PencilLine,
    name: "An idea",
    about: "Answer three questions, and Dogear drafts the rest.",
  },
  {
    id: "material",
    icon: Files,
    name: "My material",
    about: "Turn transcripts, notes or documents into a course.",
  },
  {
    id: "folder",
    icon: FolderOpen,
    name: "A course folder",
    about: "Bring in a course, finished or not, and carry on.",
  },
] as const;

/** Hidden panels stay mounted, so that looking at another way loses no chosen files. */
const PANEL = {
  forceMount: true,
  tabIndex: -1,
  className: "mt-5 outline-none data-[state=inactive]:hidden",
} as const;

export function NewCourse() {
  const asked = useSearchParams().get("from");
  const way = WAYS.find(({ id }) => id === asked)?.id ?? "idea";
  const [answers, setAnswers] = useState(NO_ANSWERS);
  return (
    <Tabs.Root
      value={way}
      onValueChange={(id) => history.replaceState(null, "", `?from=${id}`)}
      className="mx-auto max-w-3xl"
    >
      <h1 className="font-semibold font-serif text-2xl sm:text-3xl">New course</h1>
      <p className="mt-1 text-muted">What do you have to begin with?</p>
      <Tabs.List aria-label="Begin with" className="mt-5 grid gap-2 sm:grid-cols-3 sm:gap-3">
        {WAYS.map(({ id, icon: Icon, name, about }) => (
          <Tabs.Trigger
            key={id}
            value={id}
            className="group flex gap-x-3 gap-y-2 rounded-xl border p-3.5 text-left transition-colors hover:bg-surface aria-selected:border-ink aria-selected:bg-surface sm:flex-col sm:p-4"
          >
            <Icon className="size-5 shrink-0 text-muted group-aria-selected:text-ink" strokeWidth={1.75} />
            <span>
              <span className="block font-semibold">{name}</span>
              <span className="mt-0.5 block text-[13px] text-muted">{about}</span>
            </span>
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content value="idea" {...PANEL}>
        <FromIdea answers={answers} onChange={setAnswers} />
      </Tabs.Content>
      <Tabs.Content value="material" {...PANEL}>
        <FromMaterial answers={answers} onChange={setAnswers} />
      </Tabs.Content>
      <Tabs.Content value="folder" {...PANEL}>
        <FromFolder />
      </Tabs.Content>
      {!isBlank(answers) && <LeaveGuard />}
    </Tabs.Root>
  );
}
