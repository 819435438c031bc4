import { codeOf } from "@dogear/errors";
import { findPassage, withLineEndsOf } from "@dogear/formats/edits";
import { decodeText } from "@dogear/formats/text";
import { BEYOND_THE_MODEL, modelId, NO_VALUE } from "@dogear/llm";
import { listRevisions, type RevisionView, type RunContext, StepFailed, type Written } from "@dogear/state";
import type { Writing } from "../kinds/kind.ts";
import { KINDS, labelOf } from "../kinds/table.ts";
import { documentIds, isByPerson, textNotes } from "../model/documents.ts";
import { checksIn, type Finding, readFindings } from "../model/findings.ts";
import { sourceTexts } from "../model/inputs.ts";
import type { Course } from "../model/load-course.ts";
import { askedOf, type SuggestionTask } from "../model/order.ts";
import type { Suggestion } from "../model/suggestions.ts";
import { changesSinceWritten } from "../plan/small-changes.ts";
import { editPrompt } from "../prompts/edit.ts";
import { checked } from "./improve-lesson.ts";
import type { Job } from "./job.ts";

type Request = Parameters<Writing["edit"]>[1];

/** The model was reached and paid, and could not do it. Asking again unchanged is unlikely to help. */
function isBeyondTheModel(error: unknown): error is StepFailed {
  return error instanceof StepFailed && [...BEYOND_THE_MODEL, ...NO_VALUE].includes(codeOf(error) ?? "");
}

/** Has the model edit the text of lessons: in place, or as a suggestion that leaves the lesson alone. */
export class LessonEditor {
  readonly #job: Job;
  readonly #course: Course;
  #changes: ReturnType<typeof changesSinceWritten> | undefined;

  constructor(job: Job, course: Course) {
    this.#job = job;
    this.#course = course;
  }

  /** Neither the quality check nor a panel has it rewritten afterwards, since they would change other lines. */
  readonly inPlace: Writing["edit"] = async (ctx, request, finish) => {
    const { instruction } = request.task;
    const { revision, file, text } = await this.#read(ctx, request);
    const isTheirs = isByPerson(revision);
    const edited = await this.#ask(ctx, request, text, {
      updates: true,
      mustChange: Boolean(instruction),
    }).catch((error: unknown) => {
      if (!isBeyondTheModel(error)) throw error;
      // An update was always free to write the model's own lesson again.
      if (!instruction && !isTheirs) return undefined;
      const next = "The lesson is as it was. Try another instruction or model, or write it from scratch.";
      throw new StepFailed({ code: "edit-failed", message: `${whyNot(error)} ${next}` });
    });
    if (!edited) return undefined;

    const { check } = checked(
      { value: edited.value.text, model: edited.model },
      this.#course.setting,
      request.lesson,
    );
    const quality = { score: String(check.score), ...(!check.passed && !isTheirs && { flagged: "yes" }) };
    // With no model named, the demo's label is not added to a text that is mostly not the demo's.
    const { notes } = finish({ value: edited.value.text, model: "" }, quality);
    return {
      text: withLineEndsOf(file, edited.value.text),
      notes: { ...notes, ...textNotes(edited.value.text) },
      ...(isTheirs ? { origin: "person", author: `${edited.model}, on request` } : { author: edited.model }),
    };
  };

  /** A suggestion that the model cannot manage is saved as such, and does not fail a course that is none the worse. */
  async suggest(writing: Writing, task: SuggestionTask): Promise<void> {
    const edit: Writing["edit"] = async (ctx, request): Promise<Written> => {
      const { text: before } = await this.#read(ctx, request);
      const { instruction, updates, documentId: lesson } = task;
      const answer = await this.#ask(ctx, request, before, {
        updates: Boolean(updates),
        mustChange: false,
      }).catch((error: unknown) => {
        if (!isBeyondTheModel(error)) throw error;
        return {
          value: { text: before, summary: whyNot(error) },
          model: modelId(this.#job.order.model),
          failed: "yes",
        };
      });
      const { text: after, summary } = answer.value;
      const suggestion: Suggestion = { format: 1, instruction, before, after, summary };
      const notes = {
        lesson,
        ...(updates && { updates }),
        ...("failed" in answer && { failed: answer.failed }),
      };
      return { text: JSON.stringify(suggestion), author: answer.model, notes };
    };

    const { write } = await KINDS.lesson.write({ ...writing, edit }, task);
    const spec = {
      id: task.suggestionId,
      kind: "suggestion",
      label: `Suggested changes to ${labelOf(task).toLowerCase()}`,
      path: `suggestions/${task.suggestionId}`,
      attributes: {},
      base: 0,
      inputs: { text: String(task.edit.of), updates: task.updates ?? "" },
    };
    await this.#job.ctx.document(spec, write);
  }

  async #read(
    ctx: RunContext,
    { task, edit }: Request,
  ): Promise<{ revision: RevisionView; file: Buffer; text: string }> {
    const history = await ctx.query((db) => listRevisions(db, this.#course.id, task.documentId));
    const revision = history.find(({ position }) => position === edit.of);
    if (!revision)
      throw new StepFailed({ code: "edit-failed", message: "The text to edit is no longer in the course." });
    const file = await ctx.read(revision);
    return { revision, file, text: decodeText(file) };
  }

  async #ask(
    ctx: RunContext,
    { task, lesson, edit }: Request,
    text: string,
    { updates, mustChange }: { updates: boolean; mustChange: boolean },
  ) {
    const { instruction } = task;
    const selection = edit.selection && findPassage(text, edit.selection.text, edit.selection.at);
    if (typeof selection === "string")
      throw new StepFailed({ code: "edit-failed", message: "The selection is no longer in the lesson." });

    const stale = updates && !selection ? await this.#staleLessons() : undefined;
    const changes = stale?.has(task.documentId) ? (stale.get(task.documentId) ?? []) : undefined;
    const prompt = editPrompt(this.#course.setting, lesson, {
      text,
      instruction,
      findings: instruction ? await this.#findingsIn(ctx, task.documentId, instruction) : [],
      comments: edit.comments,
      selection,
      changes,
      mustChange,
    });
    return this.#job.llm.value(ctx, "edit", askedOf(task), prompt);
  }

  /** The findings whose claims an instruction quotes, unless what they rest on is no longer to be sent. */
  async #findingsIn(ctx: RunContext, lessonId: string, instruction: string): Promise<Finding[]> {
    const { documents } = this.#course;
    const check = checksIn(documents).get(lessonId);
    const findings = check && (await ctx.query((db) => readFindings(db, [check]))).get(check);
    const sent = documentIds(sourceTexts(this.#course));
    return (findings ?? []).filter(
      ({ claim, kind, against }) =>
        instruction.includes(claim) && (kind !== "contradicted" || sent.has(against?.documentId ?? "")),
    );
  }

  /** Worked out here rather than pinned to the order, which must hold no words of a source that may be made private. */
  #staleLessons() {
    this.#changes ??= this.#job.ctx.query((db) => changesSinceWritten(db, this.#course));
    return this.#changes;
  }
}

function whyNot({ message }: StepFailed): string {
  return `The model could not edit it. ${message.replace(/\s*✖\s*/g, " ")}`;
}
