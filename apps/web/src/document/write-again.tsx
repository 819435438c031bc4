import { RefreshCw } from "lucide-react";
import { useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useCourse } from "@/course/use-course.ts";
import { isAtWork } from "@/start/next-move.ts";
import { PlanDialog } from "@/start/plan-dialog.tsx";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { TextArea } from "@/ui/fields.tsx";
import { inSentence, type OpenDocument } from "./open-document.ts";

export function WriteAgain({ doc, planKey }: { doc: OpenDocument; planKey: string }) {
  const { slug, status } = useCourse();
  const [step, setStep] = useState<"instruction" | "price">();
  const [instruction, setInstruction] = useState("");
  const title = `Write ${inSentence(doc)} again`;
  const busy = isAtWork({ status });
  const close = () => setStep(undefined);
  return (
    <>
      <EditorButton
        size="small"
        disabledBecause={
          busy && "The course is being written. Pause it first, or wait until it has finished."
        }
        onClick={() => setStep(doc.kind === "lesson" ? "instruction" : "price")}
      >
        <RefreshCw /> Write again
      </EditorButton>
      {step === "instruction" && (
        <ConfirmDialog
          title={title}
          description="The model starts from scratch, without seeing this version, which stays in the history. To keep most of it, use Revise. You see the price before anything is spent."
          onClose={close}
          confirm="See the price"
          onConfirm={() => setStep("price")}
        >
          <TextArea
            label="What should be different?"
            hint="Optional. Say it as you would to a writer."
            placeholder="Make it shorter, and open with a mistake that beginners make."
            data-autofocus
            dir="auto"
            rows={4}
            maxLength={10_000}
            value={instruction}
            onChange={({ target }) => setInstruction(target.value)}
          />
        </ConfirmDialog>
      )}
      {step === "price" && (
        <PlanDialog
          {...{ slug, title }}
          confirmLabel="Write again"
          request={{
            choices: { rewrite: [planKey], instruction: instruction.trim() || undefined, fromScratch: true },
          }}
          onClose={close}
          onStarted={() => setInstruction("")}
        />
      )}
    </>
  );
}
