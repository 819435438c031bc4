import { WandSparkles } from "lucide-react";
import { useEffect, useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useCourse } from "@/course/use-course.ts";
import { archivedReason, isAtWork } from "@/start/next-move.ts";
import { usePlanDialog } from "@/start/plan-dialog.tsx";
import { locateSelection } from "./locate-selection.ts";
import { ReviseDialog } from "./revise-dialog.tsx";

export function useWhyNotNow(): string | false {
  const course = useCourse();
  return (
    archivedReason(course) ||
    (isAtWork(course) && "The course is being written. Pause it first, or wait until it has finished.")
  );
}

/** What is selected in the page's article, and how far down the article that begins. */
function readSelection(): { selected: string; share: number } | undefined {
  const [selection, article] = [document.getSelection(), document.querySelector("article")];
  const range = selection && !selection.isCollapsed ? selection.getRangeAt(0).cloneRange() : undefined;
  if (!range || !article || !range.intersectsNode(article)) return undefined;
  // A triple click on the last paragraph ends in whatever follows the article.
  if (!article.contains(range.startContainer)) range.setStart(article, 0);
  if (!article.contains(range.endContainer)) range.setEnd(article, article.childNodes.length);
  const above = document.createRange();
  above.setStart(article, 0);
  above.setEnd(range.startContainer, range.startOffset);
  const selected = range.toString();
  return selected.trim()
    ? { selected, share: above.toString().length / article.textContent.length }
    : undefined;
}

/** For the whole lesson or, while some of it is selected, for that. Then it also floats, so that it needs no scrolling to. */
export function ReviseButton({ lesson, text }: { lesson: string; text: string }) {
  const whyNot = useWhyNotNow();
  const [hasSelection, setHasSelection] = useState(false);
  const [opened, setOpened] = useState<{ selection: ReturnType<typeof locateSelection> | undefined }>();
  useEffect(() => {
    const look = () => setHasSelection(readSelection() !== undefined);
    look();
    document.addEventListener("selectionchange", look);
    return () => document.removeEventListener("selectionchange", look);
  }, []);

  const button = {
    disabledBecause: whyNot,
    // A press would otherwise clear the selection before the click can read it.
    onMouseDown: (event: { preventDefault(): void }) => event.preventDefault(),
    onClick() {
      const found = readSelection();
      setOpened({ selection: found && locateSelection(text, found.selected, found.share) });
    },
  };
  return (
    <>
      <EditorButton size="small" {...button}>
        <WandSparkles /> Revise
      </EditorButton>
      {hasSelection && !opened && !whyNot && (
        <EditorButton
          variant="primary"
          className="fixed bottom-5 left-1/2 z-30 -translate-x-1/2 shadow-lg"
          {...button}
        >
          <WandSparkles /> Revise the selection
        </EditorButton>
      )}
      {opened && (
        <ReviseDialog lesson={lesson} selection={opened.selection} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}

export function UpdateButton({ lesson }: { lesson: string }) {
  const [dialog, open] = usePlanDialog(useCourse().slug);
  const request = { choices: { suggest: [{ lesson }] } };
  return (
    <>
      <EditorButton
        disabledBecause={useWhyNotNow()}
        onClick={() =>
          open({ title: `Bring lesson ${lesson} up to date`, confirmLabel: "Suggest changes", request })
        }
      >
        Bring it up to date
      </EditorButton>
      {dialog}
    </>
  );
}
