import { decodeOutput } from "../values/pack.ts";
import { lineageOf } from "./lineage.ts";
import type { Reader } from "./log.ts";

export interface StepOutput {
  key: string;
  fingerprint: string;
  position: number;
  createdAt: Date;
  value: unknown;
}

const likeLiteral = (text: string) => text.replace(/[\\%_]/g, "\\$&");

/** The outputs that a run would replay, of steps picked by key, in commit order. Damaged ones are left out. */
export async function readOutputs(
  db: Reader,
  runId: string,
  { containing, under = "", after = 0 }: { containing: string; under?: string; after?: number },
): Promise<StepOutput[]> {
  const steps = await db.step.findMany({
    where: {
      OR: await lineageOf(db, runId),
      position: { gt: after },
      output: { not: null },
      key: { contains: likeLiteral(containing), startsWith: likeLiteral(under) },
    },
    orderBy: { position: "asc" },
  });
  return steps.flatMap(({ key, fingerprint, position, createdAt, output, ...packing }) => {
    const decoded = output && decodeOutput<unknown>({ ...packing, content: output });
    return decoded ? [{ key, fingerprint, position, createdAt, value: decoded.value }] : [];
  });
}
