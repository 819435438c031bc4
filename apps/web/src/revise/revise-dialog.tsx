import { useRouter } from "next/navigation";
import { useState } from "react";
import { documentPath } from "@/course/paths.ts";
import { useCourse } from "@/course/use-course.ts";
import { PlanDialog } from "@/start/plan-dialog.tsx";
import { Button } from "@/ui/button.tsx";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { TextArea } from "@/ui/fields.tsx";
import { Notice } from "@/ui/notice.tsx";

interface ReviseDialogProps {
  /** The lesson's number. */
  lesson: string;
  /** What the instruction begins as. The person can change it. */
  instruction?: string | undefined;
  /** The part of the lesson's Markdown that may change, or "lost" if what was selected could not be found in it. */
  selection?: { text: string; at?: number } | "lost" | undefined;
  onClose(): void;
}

/** Asks for an instruction, shows its price, and goes to the lesson, where the suggested changes will appear. */
export function ReviseDialog({
  lesson,
  instruction: given = "",
  selection: selected,
  onClose,
}: ReviseDialogProps) {
  const { slug, lessons } = useCourse();
  const router = useRouter();
  const [instruction, setInstruction] = useState(given);
  const [selection, setSelection] = useState(selected === "lost" ? undefined : selected);
  const [pricing, setPricing] = useState(false);
  const title = `Revise ${selection ? "a part of " : ""}lesson ${lesson}`;
  const documentId = lessons.find(({ key }) => key === lesson)?.documentId;

  if (pricing) {
    return (
      <PlanDialog
        {...{ slug, title }}
        confirmLabel="Suggest changes"
        request={{ choices: { suggest: [{ lesson, instruction: instruction.trim(), selection }] } }}
        onClose={() => setPricing(false)}
        onStarted={() => {
          onClose();
          if (documentId) router.push(documentPath(slug, documentId));
        }}
      />
    );
  }
  return (
    <ConfirmDialog
      title={title}
      description="The model suggests changes to the text as it is, and nothing changes until you accept them. You see the price first."
      onClose={onClose}
      confirm="See the price"
      disabledBecause={!instruction.trim() && "Say what should be different."}
      onConfirm={() => setPricing(true)}
    >
      {selected === "lost" && (
        <Notice tone="warn" title="The selection could not be found in the lesson's text">
          This revises the whole lesson. To keep it to one part, cancel and select a whole sentence of it.
        </Notice>
      )}
      {selection && (
        <section aria-label="Selection">
          <div className="mb-1 flex items-center justify-between gap-3">
            <h3 className="font-medium">Only this can change</h3>
            <Button variant="quiet" size="small" onClick={() => setSelection(undefined)}>
              Use the whole lesson
            </Button>
          </div>
          <p
            dir="auto"
            className="wrap-anywhere whitespace-pre-wrap rounded-lg bg-sunken px-3 py-2 text-[13px]"
          >
            {abridged(selection.text)}
          </p>
        </section>
      )}
      <TextArea
        label="What should be different?"
        hint={
          selection
            ? "Say it as you would to an editor."
            : given
              ? "You can change this before you see the price."
              : "To keep it to one passage, select that in the lesson first."
        }
        placeholder="Keep everything, and only shorten step 2."
        data-autofocus
        dir="auto"
        rows={given ? 7 : 4}
        maxLength={10_000}
        value={instruction}
        onChange={({ target }) => setInstruction(target.value)}
      />
    </ConfirmDialog>
  );
}

const EACH_END = 200;

/** Its two ends say how far it reaches. */
function abridged(text: string): string {
  return text.length > 3 * EACH_END ? `${text.slice(0, EACH_END)} […] ${text.slice(-EACH_END)}` : text;
}
