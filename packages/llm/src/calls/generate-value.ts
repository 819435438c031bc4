import { type StepContext, StepFailed } from "@dogear/state";
import { readValue } from "../answer/json.ts";
import { ask, type Line } from "./ask.ts";
import { estimateTokens } from "./estimate.ts";
import { formatOf } from "./format.ts";
import { amended, type StructuredPrompt } from "./prompt.ts";
import { REFUSAL, Retries } from "./retries.ts";
import { sampleOf } from "./sample.ts";
import { Sizer } from "./sizer.ts";

const UNFIT = "unfit-answer";
const UNFIT_INTRO = "The model's answer was not in the form asked for:";
const LONGEST_COMPLAINT = 600;
export const TOO_LONG = "too-long";
/** The codes of a step whose model answered, and never with a value that would do. */
export const NO_VALUE = [UNFIT, TOO_LONG];

/** Asks for one JSON value. Half of one is worth nothing, so after an interruption it is asked for again. */
export async function generateValue<T>(
  line: Line,
  step: StepContext,
  prompt: StructuredPrompt<T>,
): Promise<T> {
  const retries = new Retries(step, line.retryBaseMs);
  const sizer = new Sizer(line, step);
  for (const past of step.past) retries.recall(past);
  step.dropDrafts(step.past.map(({ id }) => id));

  let wasCut = step.past.some(({ outcome }) => outcome === "cut");
  let complaint = step.past.findLast(({ errorCode }) => NO_VALUE.includes(errorCode ?? ""))?.error;

  for (;;) {
    const sized = await sizer.next(
      amended(prompt, (each) => ({
        prompt: complaint ? `${each.prompt}\n\nAn earlier try was turned down. ${complaint}` : each.prompt,
        maxTokens: wasCut ? each.maxTokens * 2 : each.maxTokens,
      })),
    );
    const { asked, request, capped, leastTokens } = sized;
    const format = formatOf((complaint ? asked.tighterShape : undefined) ?? asked.shape ?? prompt.schema);
    const { attempt, reply, moneyRanOutAt } = await ask(
      line,
      step,
      { ...request, format },
      {
        draft: false,
        prose: false,
        titled: false,
        usualTokens: asked.expectedTokens,
        leastTokens,
        lastResortTokens: async () => (sizer.hasFallenShort ? undefined : line.longestAnswerTo?.(asked)),
      },
    );
    // A value can be whole though its reply ran on, as with endless white space after it.
    const answer =
      reply.error || reply.stop === "refused" ? undefined : readValue(reply.answer, prompt.schema);
    if (answer && "value" in answer) {
      const sample = sampleOf(sized, reply.usage, { answer: reply.answer, continued: false });
      attempt.charge({ ...reply.charge({ kept: reply.text.length, finishes: true }), sample });
      return answer.value;
    }

    step.dropDrafts([attempt.id]);
    const isEmpty = reply.answer.trim() === "";
    const isCrowdedOut =
      reply.stop === "cut"
        ? isEmpty || (reply.thought && estimateTokens(reply.answer) < asked.expectedTokens)
        : reply.thought && isEmpty;
    if (reply.error) {
      await retries.afterError(attempt, reply.error);
    } else if (reply.stop === "refused") {
      throw new StepFailed(REFUSAL);
    } else if (moneyRanOutAt !== undefined) {
      await sizer.afterMoneyRanOut(attempt, { limit: moneyRanOutAt, bought: false });
    } else if (isCrowdedOut && !reply.loops) {
      await sizer.afterAllReasoning(attempt, retries);
    } else if (reply.stop !== "cut" || reply.loops || capped) {
      const problem =
        reply.stop === "finished" && answer ? answer.problem : "it ran on, and was cut off. Be briefer.";
      complaint = `${UNFIT_INTRO} ${problem.slice(0, LONGEST_COMPLAINT)}`;
      const lackedRoom = reply.stop === "cut" && !reply.loops;
      if (lackedRoom) sizer.afterCut();
      await retries.afterBadAnswer(attempt, { code: lackedRoom ? TOO_LONG : UNFIT, message: complaint });
    } else if (wasCut) {
      throw new StepFailed({
        code: TOO_LONG,
        message: "The model's answer did not fit twice its token limit.",
      });
    } else {
      wasCut = true;
      await attempt.end({ outcome: "cut" });
    }
  }
}
