import {
  Annotation,
  DeltaValue,
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import pg from "pg";
import { z } from "zod";
import { CONNECTIONS, type Contender, count, type Output, work } from "./contender.ts";

const State = Annotation.Root({
  steps: Annotation<number>,
  stops: Annotation<boolean>,
  last: Annotation<Output>,
  sum: Annotation<number>,
});

async function writeLessons(checkpointer: PostgresSaver, texts: string[], delta: boolean): Promise<string[]> {
  const [list, inputSchema] = [z.array(z.string()).default(() => []), z.string()];
  const lessons = delta
    ? new DeltaValue(list, { inputSchema, reducer: (kept, added) => [...kept, ...added] })
    : new ReducedValue(list, { inputSchema, reducer: (kept, added) => [...kept, added] });
  const graph = new StateGraph(new StateSchema({ lessons }))
    .addNode("write", (state) => ({ lessons: texts[state.lessons.length] }))
    .addEdge(START, "write")
    .addConditionalEdges("write", (state) => (state.lessons.length < texts.length ? "write" : END))
    .compile({ checkpointer });
  return (await graph.invoke({}, configOf("lessons", texts.length))).lessons;
}

function configOf(name: string, steps: number) {
  return { configurable: { thread_id: name }, durability: "sync", recursionLimit: steps + 10 } as const;
}

class Stopped extends Error {
  readonly at = performance.now();
  sum = 0;
}

/** The state holds only the last result and a sum, which is the cheapest that this job can be for LangGraph. */
export async function open(url: string): Promise<Contender> {
  const checkpointer = new PostgresSaver(new pg.Pool({ connectionString: url, max: CONNECTIONS }));
  await checkpointer.setup();
  const graph = new StateGraph(State)
    .addNode("step", async ({ last, sum }) => {
      const output = await work((last?.step ?? 0) + 1);
      return { last: output, sum: sum + output.step };
    })
    .addNode("new", ({ sum }) => {
      throw Object.assign(new Stopped(), { sum });
    })
    .addEdge(START, "step")
    .addConditionalEdges("step", ({ last, steps, stops }) =>
      last.step < steps ? "step" : stops ? "new" : END,
    )
    .compile({ checkpointer });

  const invoke = (name: string, steps: number, input: typeof State.Update | null) =>
    graph.invoke(input, configOf(name, steps));

  async function untilStopped(running: Promise<unknown>): Promise<Stopped> {
    const ending = await running.catch((error: unknown) => error);
    if (ending instanceof Stopped) return ending;
    throw new Error("The graph did not reach its new step.", { cause: ending });
  }

  return {
    runSteps: async (name, steps) => (await invoke(name, steps, { steps, stops: false, sum: 0 })).sum,
    committedSteps: (db) => count(db, "checkpoint_writes WHERE channel = 'last'"),
    async runAndStop(name, steps) {
      await untilStopped(invoke(name, steps, { steps, stops: true, sum: 0 }));
    },
    writeLessons: (texts, { delta }) => writeLessons(checkpointer, texts, delta),
    async resume(name, steps) {
      const startedAt = performance.now();
      const { at, sum } = await untilStopped(invoke(name, steps, null));
      return { ms: at - startedAt, sum };
    },
  };
}
