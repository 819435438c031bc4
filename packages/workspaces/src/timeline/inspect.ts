import type { AttemptOutcome, Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import {
  type AttemptDetail,
  CHARGES,
  inspectAttempt,
  inspectStep,
  type Kept,
  latestRun,
  messageText,
  type Place,
  placeOfKey,
  sendSchema,
  toUsd,
} from "@dogear/state";
import { z } from "zod";
import type { WorkspaceKind, WorkspaceRef } from "../kinds/workspace-kind.ts";

/** Text, or in a sentence why there is none. */
export type Shown = { text: string } | { absent: string };

export interface CallView {
  model: string | null;
  outcome: AttemptOutcome;
  error: string | null;
  requestId: string | null;
  tokens: Record<string, number>;
  costUsd: number | null;
  simulated: boolean;
  /** The provider never reported its usage, so the tokens and the price are our estimate. */
  estimated: boolean;
  /** The part that all of a course's calls share. */
  instructions: string | undefined;
  prompt: Shown;
  output: Shown;
}

const DAMAGED = { absent: "What was stored fails its checksum, so it is not shown." };
const WITHHELD = { absent: "This prompt may quote a file that is now withheld, so it is not shown." };
const generatedSchema = z.object({ value: z.unknown(), model: z.string() });

export async function inspectCall(
  db: Database,
  kind: WorkspaceKind,
  ref: WorkspaceRef,
  position: number,
): Promise<CallView> {
  const attempt = await inspectAttempt(db.prisma, ref.id, position);
  if (!attempt) throw notOnTimeline(ref);
  const { target, outcome, error, requestId, usage, costMicros, estimated, prompt } = attempt;
  const privateAfter = await kind.promptsPrivateAfter?.(db.prisma, ref);
  const isWithheld = prompt.state === "kept" && position > (privateAfter ?? position);
  return {
    ...{ outcome, error, requestId, estimated },
    model: target,
    tokens: usage,
    costUsd: costMicros && toUsd(costMicros),
    simulated: target === "demo",
    instructions: prompt.state === "kept" && !isWithheld ? prompt.value.system : undefined,
    prompt: isWithheld ? WITHHELD : promptOf(attempt),
    output: outputOf(attempt),
  };
}

export async function inspectPlainStep(
  db: Database,
  kind: WorkspaceKind,
  ref: WorkspaceRef,
  position: number,
): Promise<Shown> {
  const step = await inspectStep(db.prisma, ref.id, position);
  if (!step) throw notOnTimeline(ref);
  const { mark } = placeOfKey(step.key);
  if (step.output.state === "kept") return showMarked(mark, step.output.value) ?? show(step.output);
  // A message can outlive its step.
  const run = mark === "send" ? await latestRun(db.prisma, ref.id) : undefined;
  const kept = run && (await kind.keptConversation?.(db.prisma, run));
  const sent = kept?.messages.find((message) => message.position === position);
  return sent ? showMessage(sent) : show(step.output);
}

type Sent = { to: string[]; body?: unknown };

function showMarked(mark: Place["mark"], value: unknown): Shown | undefined {
  if (mark === "send") return showMessage(sendSchema.parse(value));
  if (mark === "sleep") return { text: `Until ${new Date(z.number().parse(value)).toUTCString()}` };
  if (mark === "event") {
    const taken = z.object({ data: z.unknown() }).nullable().parse(value);
    return taken ? { text: JSON.stringify(taken.data, null, 2) } : { absent: "No event came in time." };
  }
  if (mark !== "approval") return undefined;
  const { question, details } = z.object({ question: z.string(), details: z.string() }).parse(value);
  return { text: `${question}\n\n${details}`.trim() };
}

function showMessage({ to, body }: Sent): Shown {
  return { text: `To ${to.join(", ") || "nobody"}:\n\n${messageText(body)}` };
}

function promptOf({ target, prompt, usage }: AttemptDetail): Shown {
  if (CHARGES in usage) return { absent: "The step's own code made this call, so Dogear has no prompt." };
  if (target === null) return { absent: "It failed before any model was asked." };
  if (prompt.state === "kept") return { text: prompt.value.prompt ?? "" };
  return prompt.state === "damaged" ? DAMAGED : { absent: "Cleanup has removed this prompt." };
}

function outputOf({ outcome, output, draft, draftDropped, usage }: AttemptDetail): Shown {
  if (outcome === "succeeded" && output) return show(output);
  if (draft !== "") return { text: draft };
  if (outcome === "open") return { absent: "Nothing has been saved yet." };
  if (CHARGES in usage) return { absent: "This try gave no result." };
  if (!usage.output) return { absent: "It wrote nothing." };
  if (draftDropped) return { absent: "What it wrote was not kept." };
  return output
    ? { absent: "What it wrote was kept, and is part of the output of the attempt that finished." }
    : { absent: "Cleanup has removed what it wrote." };
}

function show(output: Kept<unknown>): Shown {
  if (output.state === "damaged") return DAMAGED;
  if (output.state !== "kept")
    return { absent: "Cleanup has removed this copy. What the run produced is untouched." };
  const value = generatedSchema.safeParse(output.value).data?.value ?? output.value;
  if (value === undefined) return { absent: "This step has no output of its own." };
  return { text: typeof value === "string" ? value : JSON.stringify(value, null, 2) };
}

function notOnTimeline({ slug }: WorkspaceRef): DogearError {
  return new DogearError({
    kind: "not-found",
    code: "entry-not-found",
    message: `The timeline of ${slug} has no such entry.`,
    hint: "Pick one from the timeline.",
  });
}
