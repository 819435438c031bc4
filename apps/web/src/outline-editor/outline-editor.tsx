import { Plus } from "lucide-react";
import { useMemo, useState } from "react";
import { useTRPCClient } from "@/api/client.tsx";
import { useSlug } from "@/course/use-course.ts";
import { type Editing, EditorFrame } from "@/editing/editor-frame.tsx";
import { useFocusAfter } from "@/editing/reorder.ts";
import { UndoRemoval } from "@/editing/row-buttons.tsx";
import { count } from "@/format/words.ts";
import { Button } from "@/ui/button.tsx";
import { type ChangeOutline, ModuleCard } from "./module-card.tsx";
import {
  answerAll,
  type DraftModule,
  draftOf,
  editOf,
  isInDoubt,
  keptOutline,
  newModule,
  type Outline,
  outlineProblem,
  outlineText,
  settled,
} from "./outline-draft.ts";
import { rebaseOutline } from "./rebase-outline.ts";
import { AnswerAll } from "./retitled.tsx";

/** Beyond this many lessons, rows are drawn as they are scrolled to. */
const DRAWN_AT_ONCE = 200;

export function OutlineEditor({ editing, outline }: { editing: Editing; outline: Outline }) {
  const slug = useSlug();
  const api = useTRPCClient();
  const focusAfter = useFocusAfter();
  /** `removal` is the outline before the last change, if that change removed something. */
  const [{ modules, removal }, setDraft] = useState<{
    modules: DraftModule[];
    removal?: { name: string; before: DraftModule[] };
  }>(() => ({
    modules: keptOutline.safeParse(editing.unsaved?.state).data ?? draftOf(outline),
  }));
  const change = useMemo<ChangeOutline>(
    () =>
      (edit, { focus, removed } = {}) => {
        if (focus) focusAfter(focus);
        setDraft(({ modules }) => ({
          modules: edit(modules),
          removal: removed ? { name: removed, before: modules } : undefined,
        }));
      },
    [focusAfter],
  );
  const initial = useMemo(() => JSON.stringify(editOf(draftOf(outline))), [outline]);
  const lessons = modules.reduce((sum, module) => sum + module.lessons.length, 0);

  return (
    <EditorFrame
      editing={editing}
      state={modules}
      mine={outlineText(modules)}
      textOf={(doc) => (doc.outline ? outlineText(doc.outline) : (doc.text ?? ""))}
      changed={JSON.stringify(editOf(modules)) !== initial}
      problem={outlineProblem(modules)}
      question={
        <AnswerAll
          doubts={modules.flatMap((module) => module.lessons.filter(isInDoubt)).length}
          onAnswer={(answer) =>
            change(
              (all) => answerAll(all, answer),
              answer === "new" ? { focus: "undo-removal", removed: "the old lessons" } : {},
            )
          }
        />
      }
      extra={removal && <UndoRemoval name={removal.name} onUndo={() => change(() => removal.before)} />}
      save={(over) => {
        const mine = settled(modules);
        const edit = over === editing.opened ? mine : rebaseOutline(mine, over.outline ?? []);
        return api.document.saveOutline.mutate({ slug, base: over.base, outline: editOf(edit) });
      }}
    >
      <div className="space-y-3">
        {modules.map((module, index) => (
          <ModuleCard
            key={module.key}
            {...{ module, index, change }}
            long={lessons > DRAWN_AT_ONCE}
            last={index === modules.length - 1}
          />
        ))}
        <div className="flex flex-wrap items-center justify-between gap-3">
          <Button
            onClick={() => {
              const added = newModule();
              change((all) => [...all, added], { focus: added.key });
            }}
          >
            <Plus /> Add a module
          </Button>
          <p className="text-muted text-xs">
            {count(modules.length, "module")}, {count(lessons, "lesson")}
            <span className="max-md:hidden">
              {" "}
              · In a lesson's title, Enter adds another, and Alt with ↑ or ↓ moves it
            </span>
          </p>
        </div>
      </div>
    </EditorFrame>
  );
}
