import { openQuestions } from "@dogear/state";
import { PERSON } from "@dogear/testing/rig";
import { defineWorkflow } from "../src/index.ts";
import { answerWorkflow, workflowView } from "../src/runs/index.ts";

export const flow = (run) => defineWorkflow({ name: "test", run });
export const user = (content) => ({ role: "user", content });
export const viewOf = (rig, { ref }) => workflowView(rig.db.prisma, ref);

export const envOf = (provider, protocol) => ({
  ...provider.env(protocol),
  DOGEAR_RETRY_BASE_SECONDS: "0.001",
});

export const turnOf = ({ messages }) => messages.filter(({ role }) => role === "assistant").length;

/** Has the model take these turns, each chosen by how far the conversation has come. */
export const takeTurns = (provider, ...turns) => provider.script((request) => turns[turnOf(request)]);

/** Answers the requests in the order in which they come. */
export const inOrder = (provider, ...replies) => provider.script(() => replies.shift());

export const resultsIn = ({ messages }) =>
  messages.flatMap(({ role, content }) => (role === "tool" ? content : []));

/** Of claude-sonnet-4-6 or gpt-4.1, by the provider's own count. */
export function billedUsd({ requests }) {
  const rates = {
    anthropic: { input: 3, cacheRead: 0.3, cacheWrite: 3.75, output: 15 },
    openai: { input: 2, cacheRead: 0.5, cacheWrite: 2, output: 8 },
  };
  const micros = requests.flatMap(({ protocol, billed }) =>
    Object.entries(billed).map(([kind, tokens]) => tokens * rates[protocol][kind]),
  );
  return micros.reduce((sum, each) => sum + each, 0) / 1e6;
}

/** Answers every open question, and resolves to them. */
export async function answerAll(rig, run, answerTo = () => ({ approved: true })) {
  const questions = await openQuestions(rig.db.prisma, await run.read());
  for (const each of questions) await answerWorkflow(rig.db, run.ref, PERSON, each.id, answerTo(each));
  return questions;
}

/** The bytes that a run's last third of steps and prompts take, over those of its first third. */
export async function growthOf(rig, run) {
  const { rows } = await rig.db.pool.query(
    `WITH stored AS (
       SELECT position, octet_length(key) + octet_length(output) AS bytes FROM step WHERE run_id = $1
       UNION ALL SELECT position, octet_length(content) FROM attempt_prompt JOIN attempt ON id = attempt_id WHERE run_id = $1
     ), thirds AS (SELECT bytes, ntile(3) OVER (ORDER BY position) AS third FROM stored)
     SELECT sum(bytes)::int AS bytes FROM thirds GROUP BY third ORDER BY third`,
    [run.id],
  );
  return rows[2].bytes / rows[0].bytes;
}
