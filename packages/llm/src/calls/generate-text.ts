import {
  type DraftPart,
  type StepContext,
  StepFailed,
  splitAtWholeCharacter,
  storableText,
} from "@dogear/state";
import { anchorOf } from "../continuation/anchor.ts";
import { continuationPrompt } from "../continuation/continuation-prompt.ts";
import { join } from "../continuation/join.ts";
import { ask, type Line } from "./ask.ts";
import type { Prompt } from "./prompt.ts";
import { REFUSAL, Retries } from "./retries.ts";

/** Quoting less than this back to the model costs more than it saves. */
const SHORTEST_DRAFT = 80;
/** Times that a text may run into the token limit, until a person next resumes. */
export const MAX_CONTINUATIONS = 4;

/** The text so far, and the attempts that it came from. */
class Draft {
  text = "";
  attemptIds: string[] = [];
  /** Attempts whose text the model replaced by starting over. */
  replacedIds: string[] = [];

  /** Returns how many characters of the reply were used. */
  add(attemptId: string, reply: string, ended: "finished" | "broken"): number {
    const whole = storableText(splitAtWholeCharacter(reply)[0]);
    const { text, discarded, restarted } = join(this.text, whole, ended);
    if (restarted) this.replacedIds = [...this.attemptIds];
    this.text = text;
    this.attemptIds.push(attemptId);
    return whole.length - discarded;
  }
}

/** The text that a step's saved attempts add up to, with the same seams as a resume would find. */
export function joinDraft(parts: readonly DraftPart[]): string {
  const draft = new Draft();
  for (const { attemptId, text } of parts) draft.add(attemptId, text, "broken");
  return draft.text;
}

/** Streams a text to its proper end, carrying on from the saved draft after any kind of interruption. */
export async function generateText(line: Line, step: StepContext, prompt: Prompt): Promise<string> {
  const retries = new Retries(step, line.retryBaseMs);
  let draft = new Draft();
  let continuations = 0;

  for (const past of step.past) {
    if (draft.add(past.id, past.draft, "broken") >= SHORTEST_DRAFT) retries.progressed();
    retries.recall(past);
    if (past.thisRound && past.outcome === "cut") continuations++;
  }

  for (;;) {
    if (draft.text.trim().length < SHORTEST_DRAFT) {
      step.dropDrafts(draft.attemptIds);
      draft = new Draft();
    }
    const { attempt, reply } = await ask(line, step, continuing(prompt, draft.text), { draft: true });
    const kept = draft.add(attempt.id, reply.text, reply.stop === "finished" ? "finished" : "broken");
    const finishes = reply.stop === "finished" && draft.text.trim() !== "";
    attempt.charge(reply.charge({ kept, finishes }));
    if (kept >= SHORTEST_DRAFT) retries.progressed();

    if (finishes) {
      // Not before now: until the step commits, a replay needs them to find the same seams.
      step.dropDrafts(draft.replacedIds);
      return draft.text;
    }
    if (reply.error) {
      await retries.afterError(attempt, reply.error);
    } else if (reply.stop === "refused") {
      step.dropDrafts(draft.attemptIds);
      throw new StepFailed(REFUSAL);
    } else if (reply.stop === "finished") {
      await retries.afterBadAnswer(attempt, { code: "empty", message: "The model answered with no text." });
    } else if (++continuations > MAX_CONTINUATIONS) {
      const message = `The model ran into its token limit ${continuations} times without finishing. Resume to let it go on.`;
      throw new StepFailed({ code: "too-long", message });
    } else {
      await attempt.end({ outcome: "cut" });
    }
  }
}

function continuing(prompt: Prompt, draft: string): Prompt {
  if (draft === "") return prompt;
  return {
    ...prompt,
    prompt: continuationPrompt(prompt.prompt, draft),
    simulate() {
      const whole = storableText(prompt.simulate());
      return whole.startsWith(draft) ? anchorOf(draft) + whole.slice(draft.length) : whole;
    },
  };
}
