import type { AgentDefinition, RunContext } from "@dogear/state";
import { z } from "zod";
import { AUTHOR, addressOf, EDITOR, type Panel, type Persona, studentName, upTo } from "./panel.ts";
import { type Heard, questionPrompt } from "./prompts.ts";

interface Place {
  seat: number;
  persona: Persona;
}

/** Reads the draft as one kind of learner, and asks the author one question in each round. */
export function student(panel: Panel): AgentDefinition<Place, void> {
  return {
    kind: "student",
    async run(ctx, place) {
      const shown = ctx.variables({ persona: place.persona.role, concern: place.persona.concern, asked: 0 });
      await ctx.receive("opening", { from: EDITOR });
      const heard: Heard[] = [];
      for (const round of upTo(panel.options.reviewRounds)) {
        heard.push(await ctx.call(`round ${round}`, (ctx) => takeTurn(ctx, panel, place, heard)));
        shown.asked = round;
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

  // Waiting for those ahead keeps to `atOnce`. What they ask in this round stays out of this round's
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
