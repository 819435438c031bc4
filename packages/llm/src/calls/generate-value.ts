import { type StepContext, StepFailed, storableText } from "@dogear/state";
import { type ZodType, z } from "zod";
import { ask, type Line } from "./ask.ts";
import type { StructuredPrompt } from "./prompt.ts";
import { REFUSAL, Retries } from "./retries.ts";

const UNFIT = "unfit-answer";
const UNFIT_INTRO = "The model's answer was not in the form asked for:";
const LONGEST_COMPLAINT = 600;

/** Asks for one JSON value. Half of one is worth nothing, so after an interruption it is asked for again. */
export async function generateValue<T>(
  line: Line,
  step: StepContext,
  prompt: StructuredPrompt<T>,
): Promise<T> {
  const retries = new Retries(step, line.retryBaseMs);
  for (const past of step.past) retries.recall(past);
  step.dropDrafts(step.past.map(({ id }) => id));

  let wasCut = step.past.some(({ outcome }) => outcome === "cut");
  let complaint = step.past.findLast(({ errorCode }) => errorCode === UNFIT)?.error;

  for (;;) {
    const request = {
      ...prompt,
      prompt: complaint ? `${prompt.prompt}\n\nAn earlier try was turned down. ${complaint}` : prompt.prompt,
      maxTokens: wasCut ? prompt.maxTokens * 2 : prompt.maxTokens,
    };
    const { attempt, reply } = await ask(line, step, request, { draft: false });
    const answer = reply.stop === "finished" ? readAnswer(reply.text, prompt.schema) : undefined;
    if (answer && "value" in answer) {
      attempt.charge(reply.charge({ kept: reply.text.length, finishes: true }));
      return answer.value;
    }

    step.dropDrafts([attempt.id]);
    if (reply.error) {
      await retries.afterError(attempt, reply.error);
    } else if (answer) {
      complaint = `${UNFIT_INTRO} ${answer.problem.slice(0, LONGEST_COMPLAINT)}`;
      await retries.afterBadAnswer(attempt, { code: UNFIT, message: complaint });
    } else if (reply.stop === "refused") {
      throw new StepFailed(REFUSAL);
    } else if (wasCut) {
      throw new StepFailed({
        code: "too-long",
        message: "The model's answer did not fit twice its token limit.",
      });
    } else {
      wasCut = true;
      await attempt.end({ outcome: "cut" });
    }
  }
}

/** Models wrap JSON in a code fence or a sentence, so everything outside the outermost braces is ignored. */
function readAnswer<T>(text: string, schema: ZodType<T>): { value: T } | { problem: string } {
  let json: unknown;
  try {
    const object = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
    json = JSON.parse(storableText(object), (_, value) =>
      typeof value === "string" ? storableText(value) : value,
    );
  } catch {
    return { problem: "it was not valid JSON." };
  }
  const parsed = schema.safeParse(json);
  return parsed.success ? { value: parsed.data } : { problem: z.prettifyError(parsed.error) };
}
