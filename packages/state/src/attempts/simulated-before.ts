import { lineageOf } from "../history/lineage.ts";
import type { Reader } from "../log/log.ts";

/**
 * For a run that a real service has taken over from a simulated one: the position of the first real call since,
 * or infinity while there has been none. It is 0 if the run never made a simulated call.
 */
export async function simulatedBefore(db: Reader, runId: string): Promise<number> {
  const OR = await lineageOf(db, runId);
  const { _max } = await db.attempt.aggregate({ where: { OR, simulated: true }, _max: { position: true } });
  if (_max.position === null) return 0;
  const real = { OR, target: { not: null }, position: { gt: _max.position } };
  const { _min } = await db.attempt.aggregate({ where: real, _min: { position: true } });
  return _min.position ?? Number.POSITIVE_INFINITY;
}
