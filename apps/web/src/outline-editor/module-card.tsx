import { Plus } from "lucide-react";
import { type KeyboardEvent, memo, type ReactNode, useState } from "react";
import { type Step, shifted } from "@/editing/reorder.ts";
import { RowButtons } from "@/editing/row-buttons.tsx";
import { Badge } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { classes } from "@/ui/classes.ts";
import {
  answered,
  type DraftLesson,
  type DraftModule,
  isNewModule,
  moveLesson,
  newLesson,
} from "./outline-draft.ts";
import { RetitledNote } from "./retitled.tsx";

/** `focus` is the id of the element to focus afterwards, and `removed` names what the change removes. */
export type ChangeOutline = (
  edit: (modules: DraftModule[]) => DraftModule[],
  after?: { focus?: string; removed?: string },
) => void;

const TITLE =
  "min-h-9 min-w-0 flex-1 text-ellipsis rounded-lg border border-transparent px-2 placeholder:text-muted/75 placeholder-shown:border-line-strong hover:border-line-strong focus-visible:bg-surface focus-visible:-outline-offset-1";

const ROWS_AT_ONCE = 25;

interface ModuleCardProps {
  module: DraftModule;
  index: number;
  last: boolean;
  /** The outline is too long to draw all at once. */
  long: boolean;
  change: ChangeOutline;
}

/** Memoised, so that typing in a course of thousands of lessons draws one module again. */
export const ModuleCard = memo(function ModuleCard({ module, index, last, long, change }: ModuleCardProps) {
  const { key, title, lessons } = module;
  // A row that is added later is about to get the focus, and so must be there.
  const [waiting] = useState(long ? lessons.length : 0);
  const starts = lessons.flatMap((_, at) => (at % ROWS_AT_ONCE === 0 ? [at] : []));
  const name = `module ${index + 1}`;
  const set = (fields: Partial<DraftModule>, after?: Parameters<ChangeOutline>[1]) =>
    change((all) => all.with(index, { ...module, ...fields }), after);
  const addLesson = (at: number) => {
    const added = newLesson();
    set({ lessons: lessons.toSpliced(at, 0, added) }, { focus: added.key });
  };

  function row(lesson: DraftLesson, at: number) {
    const number = `${index + 1}.${at + 1}`;
    const move = (step: Step, focus: string) => change((all) => moveLesson(all, lesson.key, step), { focus });
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key === "Enter" && !event.nativeEvent.isComposing) addLesson(at + 1);
      if (!event.altKey || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
      event.preventDefault();
      move(event.key === "ArrowUp" ? -1 : 1, lesson.key);
    };
    return (
      <li key={lesson.key} className="flex flex-wrap items-center gap-x-1 pr-2 pl-3 sm:pl-4">
        <span className="min-w-7 text-[13px] text-muted tabular-nums">{number}</span>
        <input
          id={lesson.key}
          aria-label={`Title of lesson ${number}`}
          placeholder="What does this lesson teach?"
          dir="auto"
          maxLength={2000}
          className={TITLE}
          value={lesson.title}
          onChange={({ target }) => set({ lessons: lessons.with(at, { ...lesson, title: target.value }) })}
          onKeyDown={onKeyDown}
        />
        {lesson.from === null && <Badge tone="accent">New</Badge>}
        <RowButtons
          id={lesson.key}
          name={`lesson ${number}`}
          first={index === 0 && at === 0}
          last={last && at === lessons.length - 1}
          onMove={(step) => move(step, `${lesson.key}:${step}`)}
          onRemove={() =>
            set(
              { lessons: lessons.toSpliced(at, 1) },
              { focus: (lessons[at + 1] ?? lessons[at - 1] ?? module).key, removed: "the lesson" },
            )
          }
        />
        <RetitledNote
          {...{ lesson, number }}
          onAnswer={(answer) =>
            set(
              { lessons: lessons.with(at, answered(lesson, answer)) },
              { focus: lesson.key, ...(answer === "new" && { removed: "the old lesson" }) },
            )
          }
        />
      </li>
    );
  }

  return (
    <section aria-label={`Module ${index + 1}`} className="card">
      <div className="flex items-center gap-1 rounded-t-xl border-b bg-sunken/50 py-1.5 pr-2 pl-3 sm:pl-4">
        <span className="min-w-7 font-semibold font-serif text-base text-muted">{index + 1}</span>
        <input
          id={key}
          aria-label={`Title of ${name}`}
          placeholder="What is this module about?"
          dir="auto"
          maxLength={2000}
          className={classes(TITLE, "font-semibold font-serif text-base")}
          value={title}
          onChange={({ target }) => set({ title: target.value })}
        />
        {isNewModule(module) && <Badge tone="accent">New</Badge>}
        <RowButtons
          id={key}
          name={name}
          first={index === 0}
          last={last}
          onMove={(step) => change((all) => shifted(all, index, step), { focus: `${key}:${step}` })}
          onRemove={() =>
            change((all) => all.toSpliced(index, 1), { focus: "undo-removal", removed: "the module" })
          }
        />
      </div>
      <ol className="space-y-0.5 pt-1.5">
        {starts.map((start) => {
          const some = lessons.slice(start, start + ROWS_AT_ONCE);
          return (
            <RowsWhenNear key={start} count={some.length} waits={start < waiting}>
              {() => some.map((lesson, at) => row(lesson, start + at))}
            </RowsWhenNear>
          );
        })}
      </ol>
      <Button
        variant="quiet"
        size="small"
        className="mt-0.5 mb-2 ml-10 sm:ml-11"
        aria-label={`Add a lesson to ${name}`}
        onClick={() => addLesson(lessons.length)}
      >
        <Plus /> Add a lesson
      </Button>
    </section>
  );
});

/** A row's height with the gap after it. */
const ROW_REM = 2.375;

interface RowsWhenNearProps {
  count: number;
  /** Whether it waits at all. Only its first value counts. */
  waits: boolean;
  children(): ReactNode;
}

/** Holds the room for some rows of a list, and draws them, for good, once they are within a screen or two. */
function RowsWhenNear({ count, waits, children }: RowsWhenNearProps) {
  const [near, setNear] = useState(!waits);
  if (near) return children();
  return (
    <li
      aria-hidden="true"
      style={{ height: `${count * ROW_REM - 0.125}rem` }}
      ref={(room) => {
        if (!room) return;
        const observer = new IntersectionObserver(
          (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNear(true),
          { rootMargin: "150% 0px" },
        );
        observer.observe(room);
        return () => observer.disconnect();
      }}
    />
  );
}
