import { decodeText } from "@dogear/formats/text";
import { type Forecast, MAX_FAILURES, timesUsage } from "@dogear/llm";
import { type Reader, readEach } from "@dogear/state";
import type { Pricing } from "../../kinds/kind.ts";
import type { Course } from "../../model/load-course.ts";
import { editPrompt } from "../../prompts/edit.ts";
import type { Plan } from "../plan.ts";
import type { Progress } from "./paid-work.ts";

/** What is different about pricing a lesson that is edited, and not written: nothing, for any other. */
export type EditPricer = (forecast: Forecast, documentId: string, progress: Progress) => Partial<Pricing>;

/** An edit is one call, which is shown the lesson's real text, and which no rewrite or review follows. */
export async function editPricer(db: Reader, { setting }: Course, { items }: Plan): Promise<EditPricer> {
  const edited = items.flatMap(({ documentId, edit: own, suggestion, instruction: asked }) => {
    const { edit, instruction } = suggestion ?? { edit: own, instruction: asked };
    return edit ? [{ documentId, position: edit.of, instruction, edit }] : [];
  });
  const requests = new Map<string, Parameters<typeof editPrompt>[2]>();
  for await (const [{ documentId, instruction, edit }, bytes] of readEach(db, edited)) {
    const selected = edit.selection?.text;
    const text = bytes ? decodeText(bytes) : "";
    const selection = selected ? { from: 0, to: selected.length } : undefined;
    requests.set(documentId, {
      text,
      instruction,
      comments: edit.comments,
      selection,
      changes: instruction ? undefined : [],
      mustChange: false,
    });
  }

  return (forecast, documentId, { finished }) => {
    const request = requests.get(documentId);
    if (!request) return {};
    // Asking again is part of the job, so a run must not stop at its price before it has had every try.
    const tries = forecast.outlook === "high" ? MAX_FAILURES : 1;
    return {
      writing: () => [],
      refining: (lesson) =>
        finished.has("edit")
          ? []
          : [timesUsage(forecast.call(editPrompt(setting, lesson, request)).usage, tries)],
      alike: (_, price) => price(),
    };
  };
}
