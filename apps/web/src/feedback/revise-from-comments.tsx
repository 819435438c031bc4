import { WandSparkles } from "lucide-react";
import { useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useSlug } from "@/course/use-course.ts";
import { useWhyNotNow } from "@/revise/revise-button.tsx";
import { PlanDialog } from "@/start/plan-dialog.tsx";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { Checkbox, TextArea } from "@/ui/fields.tsx";
import { Quotation } from "./thread-item.tsx";
import type { Thread } from "./use-feedback.ts";

interface Props {
  /** The lesson's number. */
  lesson: string;
  threads: readonly Thread[];
}

export function ReviseFromComments(props: Props) {
  const [opened, setOpened] = useState(false);
  return (
    <>
      <EditorButton
        size="small"
        className="w-full"
        disabledBecause={useWhyNotNow()}
        onClick={() => setOpened(true)}
      >
        <WandSparkles /> Revise from these comments
      </EditorButton>
      {opened && <ChooseComments {...props} onClose={() => setOpened(false)} />}
    </>
  );
}

/** It keeps the threads as they were when it opened, so that the model is sent only what the person has seen. */
function ChooseComments({ lesson, threads: latest, onClose }: Props & { onClose(): void }) {
  const slug = useSlug();
  const [threads] = useState(latest);
  const [chosen, setChosen] = useState(() => threads.filter(({ place }) => place.kind !== "gone"));
  const [instruction, setInstruction] = useState("");
  const [pricing, setPricing] = useState(false);
  const title = `Revise lesson ${lesson} from comments`;

  if (pricing) {
    const comments = chosen.flatMap((thread) => thread.comments.map(({ id }) => id));
    return (
      <PlanDialog
        {...{ slug, title }}
        confirmLabel="Suggest changes"
        request={{ choices: { suggest: [{ lesson, comments, instruction }] } }}
        onClose={() => setPricing(false)}
        onStarted={() => {
          onClose();
          window.scrollTo({ top: 0 });
        }}
      />
    );
  }
  return (
    <ConfirmDialog
      wide
      title={title}
      description="The model is sent the threads that you tick, and suggests changes. Nothing changes until you accept them. You see the price first."
      onClose={onClose}
      confirm="See the price"
      disabledBecause={chosen.length === 0 && "Tick at least one thread."}
      onConfirm={() => setPricing(true)}
    >
      <fieldset className="min-w-0 space-y-2">
        <legend className="sr-only">Threads</legend>
        {threads.map((thread) => (
          <Checkbox
            key={thread.id}
            className="rounded-lg border p-3"
            checked={chosen.includes(thread)}
            onChange={({ target }) =>
              setChosen(target.checked ? [...chosen, thread] : chosen.filter((each) => each !== thread))
            }
            hint={thread.place.kind === "gone" && "Its passage is no longer in the text."}
            label={
              <>
                {thread.quote && <Quotation>{thread.quote}</Quotation>}
                {thread.comments.map(({ id, author, isGuest, text }) => (
                  <span key={id} className="wrap-anywhere not-first:mt-1 block whitespace-pre-wrap">
                    <bdi className="font-semibold">{author}</bdi>
                    {isGuest && " (a guest)"}: <bdi>{text}</bdi>
                  </span>
                ))}
              </>
            }
          />
        ))}
      </fieldset>
      <TextArea
        label="Anything to add? (optional)"
        hint="For example, how to settle comments that disagree."
        dir="auto"
        rows={2}
        maxLength={10_000}
        value={instruction}
        onChange={({ target }) => setInstruction(target.value)}
      />
    </ConfirmDialog>
  );
}
