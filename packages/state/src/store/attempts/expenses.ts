import type { Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { transact } from "../log/log.ts";
import { storableText } from "../values/storable-text.ts";
import { roomUnderCeiling } from "./ceiling.ts";

/**
 * Sets money aside under the monthly ceiling for one call outside any run. Resolves to the function that
 * records its real cost; if that is never called, it counts as its whole reservation.
 */
export async function reserveExpense(db: Database, actor: string, reserveMicros: number | null) {
  const { id } = await transact(db, async (tx) => {
    await tx.$queryRaw`SELECT set_config('idle_in_transaction_session_timeout', '5000', true)`;
    const need = reserveMicros === null ? null : { reserveMicros, leastMicros: reserveMicros };
    const room = await roomUnderCeiling(tx, need);
    if (room && room.kind !== "enough") {
      const hint = "Raise the ceiling, or take it away, under Admin, Spend.";
      throw new DogearError({
        kind: "needs-person",
        code: "monthly-ceiling",
        message: room.message,
        hint,
      });
    }
    const amounts = {
      unpriced: reserveMicros === null ? 1 : 0,
      costMicros: reserveMicros ?? 0,
      heldMicros: reserveMicros ?? 0,
    };
    return tx.expense.create({
      data: { actor: storableText(actor), calls: 1, ...amounts },
      select: { id: true },
    });
  });
  return async (costMicros: number): Promise<void> => {
    await db.prisma.expense.updateMany({ where: { id }, data: { costMicros, heldMicros: costMicros } });
  };
}
