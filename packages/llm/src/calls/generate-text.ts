import { type Failure, type StepContext, StepFailed, storableText } from "@dogear/state";
import { type DocumentForm, isExcuse } from "../answer/document.ts";
import { anchorOf } from "../continuation/anchor.ts";
import { ask, type Line, type Wanted } from "./ask.ts";
import { Draft } from "./draft.ts";
import { TOO_LARGE } from "./fit.ts";
import { amended, type Prompt } from "./prompt.ts";
import { LOOP, REFUSAL, Retries } from "./retries.ts";
import { ALL_REASONING, Sizer } from "./sizer.ts";

/** Quoting less than this back to the model costs more than it saves. */
const SHORTEST_DRAFT = 80;
/** Times that a text may run into the token limit, until a person next resumes. */
export const MAX_CONTINUATIONS = 4;

const NO_ANSWER = "no-answer";
/** The codes of a text that this model has shown it cannot write, as against trouble in reaching it. */
export const BEYOND_THE_MODEL = [TOO_LARGE, NO_ANSWER, LOOP.code, REFUSAL.code, ALL_REASONING];
const MAX_EXCUSES = 3;
const INSISTENCE =
  "Nobody can answer a question here. Where something is not given, decide it yourself, and write the whole text now.";

/** Streams a text to its proper end, carrying on from the saved draft after any kind of interruption. */
export async function generateText(line: Line, step: StepContext, prompt: Prompt): Promise<string> {
  const retries = new Retries(step, line.retryBaseMs);
  const sizer = new Sizer(line, step);
  const form = prompt.document;
  let draft = new Draft(form);

  for (const past of step.past) {
    const kept = draft.add(past.id, past.draft, "broken");
    if (kept >= SHORTEST_DRAFT && past.errorCode !== LOOP.code) retries.progressed();
    retries.recall(past);
  }
  const thisRound = step.past.filter((past) => past.thisRound);
  let continuations = thisRound.filter(({ outcome }) => outcome === "cut").length;
  let excuses = thisRound.filter(({ errorCode }) => errorCode === NO_ANSWER).length;
  let loopedBefore = step.past.findLast(({ draft }) => draft !== "")?.errorCode === LOOP.code;

  function startOver(): void {
    step.dropDrafts(draft.attemptIds);
    draft = new Draft(form);
    loopedBefore = false;
  }

  for (;;) {
    if (draft.text.trim().length < SHORTEST_DRAFT) startOver();
    const soFar = draft.text;
    const { request } = await sizer.next(excuses > 0 ? insisting(prompt) : prompt, soFar);
    const wanted: Wanted = !form ? "text" : soFar ? "rest of document" : "document";
    const simulate = () => simulateRest(prompt, soFar);
    const { attempt, reply } = await ask(line, step, { ...request, simulate }, wanted);

    const answer = reply.answer.trim();
    const isAllReasoning =
      reply.stop === "cut"
        ? answer === "" || (reply.thought && answer.length < SHORTEST_DRAFT)
        : reply.stop === "finished" && reply.thought && answer === "";
    // Whatever the server calls that ending, the anchor alone is the model's word that the text is complete.
    const isAtEnd =
      reply.stop === "finished" ||
      (reply.stop === "cut" && soFar !== "" && answer === anchorOf(soFar).trim());
    const ends = isAtEnd && !isAllReasoning && !reply.loops;
    const kept = draft.add(attempt.id, reply.text, ends ? "finished" : "broken");
    const text = ends ? draft.finished() : "";
    const excuse = ends && form && excuseIn(text, soFar ? answer : "", form);
    const finishes = text.trim() !== "" && !excuse;
    attempt.charge(reply.charge({ kept, finishes }));
    if (kept >= SHORTEST_DRAFT && !reply.loops && !excuse) retries.progressed();

    if (finishes) {
      // Not before now: until the step commits, a replay needs them to find the same seams.
      step.dropDrafts(draft.replacedIds);
      return text;
    }
    if (reply.error) {
      // It was written without a part of what was asked.
      if (reply.error.kind === "too-large" && reply.text !== "") startOver();
      await retries.afterError(attempt, reply.error);
    } else if (reply.stop === "refused") {
      startOver();
      throw new StepFailed(REFUSAL);
    } else if (reply.loops) {
      // A draft that has led into a loop twice would only do so again.
      if (loopedBefore) startOver();
      else loopedBefore = true;
      await retries.afterBadAnswer(attempt, LOOP);
    } else if (isAllReasoning) {
      await sizer.afterAllReasoning(attempt, retries);
    } else if (excuse) {
      startOver();
      if (++excuses >= MAX_EXCUSES)
        throw new StepFailed(noAnswer(excuse, " Reword its title or the brief, then resume."));
      await retries.afterBadAnswer(attempt, noAnswer(excuse));
    } else if (ends) {
      await retries.afterBadAnswer(attempt, { code: "empty", message: "The model answered with no text." });
    } else if (++continuations > MAX_CONTINUATIONS) {
      const message = `The model ran into its token limit ${continuations} times without finishing. Resume to let it go on.`;
      throw new StepFailed({ code: "too-long", message });
    } else {
      await attempt.end({ outcome: "cut" });
    }
  }
}

/** A model can also decline to go on with a text that it has begun. */
function excuseIn(whole: string, continuation: string, form: DocumentForm): string | undefined {
  if (whole.trim() !== "" && isExcuse(whole, form)) return whole;
  return isExcuse(continuation, { headed: false }) ? continuation : undefined;
}

function noAnswer(excuse: string, hint = ""): Failure {
  const said = excuse.trim().replace(/\s+/g, " ");
  const quoted = said.length > 200 ? `${said.slice(0, 200)}…` : said;
  return { code: NO_ANSWER, message: `The model did not write it, and said: “${quoted}”${hint}` };
}

function insisting(prompt: Prompt): Prompt {
  return amended(prompt, (each) => ({ prompt: `${each.prompt}\n\n${INSISTENCE}` }));
}

function simulateRest(prompt: Prompt, draft: string): string {
  const whole = storableText(prompt.simulate());
  return draft && whole.startsWith(draft) ? anchorOf(draft) + whole.slice(draft.length) : whole;
}
