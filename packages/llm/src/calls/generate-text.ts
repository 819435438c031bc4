import { type Failure, type StepContext, StepFailed, storableText } from "@dogear/state";
import { declinesToGoOn, isExcuse } from "../answer/excuses.ts";
import { anchorOf } from "../continuation/anchor.ts";
import type { ProviderError } from "../providers/provider.ts";
import { ask, type Line } from "./ask.ts";
import { Draft } from "./draft.ts";
import { TOO_LARGE } from "./fit.ts";
import { amended, type Prompt } from "./prompt.ts";
import type { Reply } from "./reply.ts";
import { LOOP, REFUSAL, Retries } from "./retries.ts";
import { sampleOf } from "./sample.ts";
import { ALL_REASONING, Sizer } from "./sizer.ts";

/** Quoting less than this back to the model costs more than it saves. */
const SHORTEST_DRAFT = 80;
/** Times that a text may run into the token limit, until a person next resumes. */
export const MAX_CONTINUATIONS = 4;
const MAX_EXCUSES = 3;

const NO_ANSWER = "no-answer";
const MISJOINED: Failure = {
  code: "misjoined",
  message: "The model did not carry on from where its text broke off.",
};
const INSISTENCE =
  "Nobody can answer a question here. Where something is not given, decide it yourself, and write the whole text now.";

/** The codes of a text that this model has shown it cannot write, as against trouble in reaching it. */
export const BEYOND_THE_MODEL = [TOO_LARGE, NO_ANSWER, LOOP.code, REFUSAL.code, ALL_REASONING];

type Verdict =
  | { is: "finished" | "excuse"; text: string }
  | { is: "error"; error: ProviderError }
  | { is: "refused" | "loop" | "all reasoning" | "empty" | "cut" };

/** Streams a text to its proper end, carrying on from the saved draft after any kind of interruption. */
export async function generateText(
  line: Line,
  step: StepContext,
  prompt: Prompt,
): Promise<{ value: string; note?: string }> {
  const retries = new Retries(step, line.retryBaseMs);
  const sizer = new Sizer(line, step);
  const form = prompt.document;
  let draft = new Draft(form);
  let note: string | undefined;

  for (const past of step.past) {
    const kept = draft.add(past.id, past.draft, "broken");
    if (kept >= SHORTEST_DRAFT && past.errorCode !== LOOP.code) retries.progressed();
    retries.recall(past);
  }
  const thisRound = step.past.filter((past) => past.thisRound);
  let continuations = thisRound.filter(({ outcome }) => outcome === "cut").length;
  let excuses = thisRound.filter(({ errorCode }) => errorCode === NO_ANSWER).length;
  let loopedBefore = step.past.some(({ draft, errorCode }) => draft !== "" && errorCode === LOOP.code);

  function startOver(): void {
    step.dropDrafts(draft.attemptIds);
    draft = new Draft(form);
    loopedBefore = false;
  }

  // A text that has run into the token limit would only do so again, so there the best guess has to do.
  const wasCut = step.past.some(({ outcome }) => outcome === "cut");
  const isMisjoined = () => draft.isDoubtful && !wasCut && continuations === 0;

  for (;;) {
    if (draft.text.trim().length < SHORTEST_DRAFT || isMisjoined()) startOver();
    const soFar = draft.text;
    const sized = await sizer.next(excuses > 0 ? insisting(prompt) : prompt, soFar);
    const { asked, request, leastTokens } = sized;
    if (soFar === "" || note === undefined) note = asked.note;
    const simulate = () => simulateRest(prompt, soFar);
    const wanted = { draft: true, prose: form !== undefined, titled: form?.headed === true && soFar === "" };
    const sizes = { usualTokens: asked.expectedTokens, leastTokens };
    const { attempt, reply, moneyRanOutAt } = await ask(
      line,
      step,
      { ...request, simulate },
      { ...wanted, ...sizes },
    );

    const setback = setbackOf(reply, soFar);
    const kept = draft.add(attempt.id, reply.text, setback ? "broken" : "finished");
    const verdict = setback ?? judge(draft.finished(), { reply, soFar, prompt });
    const sample = sampleOf(sized, reply.usage, { answer: draft.text, continued: soFar !== "" });
    attempt.charge({ ...reply.charge({ kept, finishes: verdict.is === "finished" }), sample });
    if (kept >= SHORTEST_DRAFT && !reply.loops && verdict.is !== "excuse") retries.progressed();

    if (moneyRanOutAt !== undefined && (verdict.is === "cut" || verdict.is === "all reasoning")) {
      await sizer.afterMoneyRanOut(attempt, { limit: moneyRanOutAt, bought: verdict.is === "cut" });
      continue;
    }
    switch (verdict.is) {
      case "finished":
        if (isMisjoined()) {
          startOver();
          await retries.afterBadAnswer(attempt, MISJOINED);
          break;
        }
        // Not before now: until the step commits, a replay needs them to find the same seams.
        step.dropDrafts(draft.replacedIds);
        return { value: verdict.text, ...(note && { note }) };
      case "error":
        // It was written without a part of what was asked.
        if (verdict.error.kind === "too-large" && reply.text !== "") startOver();
        await retries.afterError(attempt, verdict.error);
        break;
      case "refused":
        startOver();
        throw new StepFailed(REFUSAL);
      case "loop":
        // A draft that has led into a loop twice would only do so again.
        if (loopedBefore) startOver();
        else loopedBefore = true;
        await retries.afterBadAnswer(attempt, LOOP);
        break;
      case "all reasoning":
        await sizer.afterAllReasoning(attempt, retries);
        break;
      case "excuse":
        startOver();
        if (++excuses >= MAX_EXCUSES)
          throw new StepFailed(noAnswer(verdict.text, " Reword its title or the brief, then resume."));
        await retries.afterBadAnswer(attempt, noAnswer(verdict.text));
        break;
      case "empty":
        await retries.afterBadAnswer(attempt, { code: "empty", message: "The model answered with no text." });
        break;
      case "cut":
        if (++continuations > MAX_CONTINUATIONS) throw tooLong(continuations);
        await attempt.end({ outcome: "cut" });
    }
  }
}

/** Why a reply does not bring its text to an end, if it does not. */
function setbackOf(reply: Reply, soFar: string): Verdict | undefined {
  if (reply.error) return { is: "error", error: reply.error };
  if (reply.stop === "refused") return { is: "refused" };
  if (reply.loops) return { is: "loop" };

  const answer = reply.answer.trim();
  if (reply.stop === "finished") return reply.thought && answer === "" ? { is: "all reasoning" } : undefined;
  // Whatever the server calls that ending, the anchor alone is the model's word that the text is complete.
  if (soFar !== "" && answer === anchorOf(soFar).trim()) return undefined;
  return { is: answer === "" || (reply.thought && answer.length < SHORTEST_DRAFT) ? "all reasoning" : "cut" };
}

function judge(
  text: string,
  { reply, soFar, prompt }: { reply: Reply; soFar: string; prompt: Prompt },
): Verdict {
  if (text.trim() === "") return { is: "empty" };
  if (prompt.document && soFar && declinesToGoOn(reply.answer, anchorOf(soFar)))
    return { is: "excuse", text: reply.answer };
  return { is: prompt.document && isExcuse(text, prompt.document) ? "excuse" : "finished", text };
}

function noAnswer(excuse: string, hint = ""): Failure {
  const said = excuse.trim().replace(/\s+/g, " ");
  const quoted = said.length > 200 ? `${said.slice(0, 200)}…` : said;
  return { code: NO_ANSWER, message: `The model did not write it, and said: “${quoted}”${hint}` };
}

function tooLong(times: number): StepFailed {
  const message = `The model ran into its token limit ${times} times without finishing. Resume to let it go on.`;
  return new StepFailed({ code: "too-long", message });
}

function insisting(prompt: Prompt): Prompt {
  return amended(prompt, (each) => ({ prompt: `${each.prompt}\n\n${INSISTENCE}` }));
}

function simulateRest(prompt: Prompt, draft: string): string {
  const whole = storableText(prompt.simulate());
  return draft && whole.startsWith(draft) ? anchorOf(draft) + whole.slice(draft.length) : whole;
}
