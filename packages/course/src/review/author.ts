import type { AgentDefinition, RunContext } from "@dogear/state";
import { z } from "zod";
import { type Checked, checked, improveLesson } from "../workflow/improve-lesson.ts";
import { isGoodRevision } from "./judge-revision.ts";
import { addressOf, EDITOR, type Exchange, type Panel, type Persona, studentName, upTo } from "./panel.ts";
import { answerPrompt, revisionPrompt } from "./prompts.ts";

export interface Revised {
  rounds: Exchange[][];
  revision: Checked;
}

/** Answers the students round by round, and then writes the lesson again in the light of it all. */
export function author(panel: Panel, draft: Checked): AgentDefinition<Persona[], Revised> {
  const { llm, options } = panel;
  return {
    kind: "author",
    async run(ctx, students) {
      const shown = ctx.variables({ answered: 0 });
      await ctx.receive("opening", { from: EDITOR });
      const rounds: Exchange[][] = [];
      for (const round of upTo(options.reviewRounds)) {
        rounds.push(await ctx.call(`round ${round}`, (ctx) => answerRound(ctx, panel, students, rounds)));
        shown.answered = round * students.length;
      }

      const revision = await ctx.call("revision", async (ctx) => {
        const first = checked(
          await llm.text(ctx, "revise", rounds, revisionPrompt(panel, rounds)),
          panel.setting,
        );
        // The draft and the revision share the lesson's `--revisions`.
        return improveLesson(ctx, panel, { ...first, rewrites: draft.rewrites }, (check) =>
          isGoodRevision(check, draft.check),
        );
      });
      return { rounds, revision };
    },
  };
}

async function answerRound(ctx: RunContext, panel: Panel, students: Persona[], earlier: Exchange[][]) {
  // From each in turn, so that who happened to ask first decides nothing.
  const asked = [];
  for (const [index, { role }] of students.entries()) {
    const name = studentName(index + 1);
    const { body } = await ctx.receive(`question of ${name}`, { from: addressOf(name), schema: z.string() });
    asked.push({ role, question: body });
  }

  const prompt = answerPrompt(panel, asked, earlier);
  const { answers } = (await panel.llm.value(ctx, "answer", [earlier, asked], prompt)).value;
  const round = asked.map((each, index): Exchange => ({ ...each, answer: answers[index] ?? "" }));
  for (const [index, { answer }] of round.entries()) {
    const name = studentName(index + 1);
    await ctx.send(`answer to ${name}`, addressOf(name), answer);
  }
  return round;
}
