import type { Reader } from "../../store/log/log.ts";
import { placeOfKey } from "../../store/values/keys.ts";
import { decodeOutput } from "../../store/values/pack.ts";
import { sendSchema } from "../conversations/records.ts";

export type Progress = { position: number; agent: string; stack: string[] } & (
  | { type: "step"; name: string }
  /** `sent` is undefined once it has been cleaned up. */
  | { type: "message"; sent: { to: string[]; body: unknown } | undefined }
);

/** A workflow's own steps and its agents' messages, as they were committed after a position. */
export async function readProgress(db: Reader, workspaceId: string, after: number): Promise<Progress[]> {
  const steps = await db.step.findMany({
    where: { run: { workspaceId }, position: { gt: after } },
    orderBy: { position: "asc" },
  });
  return steps.flatMap(({ key, position, output, ...packing }): Progress[] => {
    const { agent, stack, mark, name, suffix } = placeOfKey(key);
    if (suffix || /^(?:phase|milestone):/.test(name)) return [];
    if (!mark) return [{ type: "step", position, agent, stack, name }];
    if (mark !== "send") return [];
    const decoded = output && decodeOutput({ ...packing, content: output });
    return [
      {
        type: "message",
        position,
        agent,
        stack,
        sent: decoded ? sendSchema.parse(decoded.value) : undefined,
      },
    ];
  });
}
