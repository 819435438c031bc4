import { compareChecks, type LessonCheck } from "@dogear/formats/quality";
import type { AgentDefinition, RunContext } from "@dogear/state";
import { z } from "zod";
import { answerPrompt, castPrompt, type Heard, questionPrompt, revisionPrompt } from "../prompts/panel.ts";
import {
  AUTHOR,
  addressOf,
  type Checked,
  EDITOR,
  type Exchange,
  type Panel,
  type Persona,
  type Review,
  type Revised,
  type Sitting,
  studentName,
  upTo,
} from "../prompts/parts/panel.ts";
import { checked, improveLesson } from "./improve-lesson.ts";

/** Puts a draft before a panel. Another draft, or a panel of another size, is another conversation. */
export async function reviewLesson(ctx: RunContext, panel: Panel, draft: Checked): Promise<Review> {
  const { reviewStudents, reviewRounds } = panel.options;
  const terms = { draft: draft.value, instruction: panel.lesson.instruction, reviewStudents, reviewRounds };
  return ctx.join(await ctx.spawn(EDITOR, editor(panel, draft), terms));
}

function editor(panel: Panel, draft: Checked): AgentDefinition<unknown, Review> {
  return {
    kind: "editor",
    async run(ctx) {
      ctx.variables({ lesson: panel.lesson.entry.title, "draft's score": draft.check.score });
      const prompt = castPrompt(panel, panel.options.reviewStudents);
      const { value: cast } = await panel.llm.value(ctx, "cast", null, prompt);

      const writer = await ctx.spawn(AUTHOR, author(panel, draft), cast.students);
      const everyone: { id: string }[] = [writer];
      for (const [index, persona] of cast.students.entries()) {
        const seat = index + 1;
        everyone.push(await ctx.spawn(studentName(seat), student(panel), { seat, persona }));
      }
      // Nobody speaks before this, so nobody addresses an agent that is yet to be spawned.
      await ctx.send("opening", everyone, cast.opening);

      const { rounds, revision } = await ctx.join(writer);
      ctx.variables({ "revision's score": revision.check.score });
      const revised = replacesDraft(revision.check, draft.check);
      const { words } = cast;
      const scores = `${words.check}: ${draft.check.score} → ${revision.check.score}`;
      const verdict = `${revised ? words.revised : words.kept} (${scores})`;
      await ctx.send("verdict", writer, verdict);
      return { cast, rounds, draft, revision, revised, verdict };
    },
  };
}

/** Answers the students one sitting at a time, and then writes the lesson again in the light of it all. */
function author(panel: Panel, draft: Checked): AgentDefinition<Persona[], Revised> {
  const { llm, options } = panel;
  return {
    kind: "author",
    async run(ctx, students) {
      const shown = ctx.variables({ answered: 0 });
      await ctx.receive("opening", { from: EDITOR });
      const sittings: Sitting[] = [];
      for (const sitting of upTo(options.reviewRounds)) {
        sittings.push(
          await ctx.call(`round ${sitting}`, (ctx) => answerSitting(ctx, panel, students, sittings)),
        );
        shown.answered = sitting * students.length;
      }

      const revision = await ctx.call("revision", async (ctx) => {
        const first = checked(
          await llm.text(ctx, "revise", sittings, revisionPrompt(panel, sittings)),
          panel.setting,
          panel.lesson,
        );
        // The draft and the revision share the lesson's `--revisions`.
        return improveLesson(ctx, panel, { ...first, rewrites: draft.rewrites }, (check) =>
          isGoodRevision(check, draft.check),
        );
      });
      return { rounds: sittings, revision };
    },
  };
}

async function answerSitting(ctx: RunContext, panel: Panel, students: Persona[], earlier: Sitting[]) {
  // From each in turn, so that who happened to ask first decides nothing.
  const asked = [];
  for (const [index, { role }] of students.entries()) {
    const name = studentName(index + 1);
    const { body } = await ctx.receive(`question of ${name}`, { from: addressOf(name), schema: z.string() });
    asked.push({ role, question: body });
  }

  const prompt = answerPrompt(panel, asked, earlier);
  const { answers } = (await panel.llm.value(ctx, "answer", [earlier, asked], prompt)).value;
  const sitting = asked.map((each, index): Exchange => ({ ...each, answer: answers[index] ?? "" }));
  for (const [index, { answer }] of sitting.entries()) {
    const name = studentName(index + 1);
    await ctx.send(`answer to ${name}`, addressOf(name), answer);
  }
  return sitting;
}

interface Place {
  seat: number;
  persona: Persona;
}

/** Reads the draft as one kind of learner, and asks the author one question at each sitting. */
function student(panel: Panel): AgentDefinition<Place, void> {
  return {
    kind: "student",
    async run(ctx, place) {
      const shown = ctx.variables({ persona: place.persona.role, concern: place.persona.concern, asked: 0 });
      await ctx.receive("opening", { from: EDITOR });
      const heard: Heard[] = [];
      for (const sitting of upTo(panel.options.reviewRounds)) {
        heard.push(await ctx.call(`round ${sitting}`, (ctx) => takeTurn(ctx, panel, place, heard)));
        shown.asked = sitting;
      }
    },
  };
}

async function takeTurn(ctx: RunContext, panel: Panel, { seat, persona }: Place, earlier: Heard[]) {
  const classmates = upTo(panel.options.reviewStudents).filter((other) => other !== seat);
  const others: string[] = [];
  async function listenTo(seats: number[]): Promise<void> {
    for (const name of seats.map(studentName)) {
      const { body } = await ctx.receive(`question of ${name}`, {
        from: addressOf(name),
        schema: z.string(),
      });
      others.push(body);
    }
  }

  // Waiting for those ahead keeps to `atOnce`. What they ask in this sitting stays out of this sitting's
  // prompt, so the conversation is the same however many ask at once.
  const isAhead = (other: number) => other <= seat - panel.atOnce;
  await listenTo(classmates.filter(isAhead));
  const prompt = questionPrompt(panel, seat, persona, earlier);
  const { question } = (await panel.llm.value(ctx, "ask", earlier, prompt)).value;
  await ctx.send("question", [AUTHOR, ...classmates.map(studentName)].map(addressOf), question);
  await listenTo(classmates.filter((other) => !isAhead(other)));

  const { body: answer } = await ctx.receive("answer", { from: addressOf(AUTHOR), schema: z.string() });
  return { question, answer, others };
}

/** The check scores form alone, so a few points do not outweigh answers to a reader's questions. */
const POINTS_TO_SPARE = 5;

function isGoodRevision(revision: LessonCheck, draft: LessonCheck): boolean {
  return revision.passed && (!draft.passed || revision.score >= draft.score - POINTS_TO_SPARE);
}

/** Where neither passes, the better stands. */
function replacesDraft(revision: LessonCheck, draft: LessonCheck): boolean {
  return isGoodRevision(revision, draft) || (!draft.passed && compareChecks(revision, draft) >= 0);
}
