import type { AgentDefinition, RunContext } from "@dogear/state";
import type { Checked } from "../workflow/improve-lesson.ts";
import { author, type Revised } from "./author.ts";
import { replacesDraft } from "./judge-revision.ts";
import { AUTHOR, type Cast, EDITOR, type Panel, studentName } from "./panel.ts";
import { castPrompt } from "./prompts.ts";
import { student } from "./student.ts";

export interface Review extends Revised {
  cast: Cast;
  draft: Checked;
  /** The revision is the lesson. Otherwise the draft is. */
  revised: boolean;
  /** The editor's last word: which of the two stands, and both scores. */
  verdict: string;
}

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
