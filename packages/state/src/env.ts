import { badInput } from "@dogear/errors";
import { z } from "zod";

const count = z.coerce.number().int().min(2).max(1_000_000);

/** How many of the checkpoints around moves a workspace keeps. */
export function moveCheckpointsKept(): number {
  const parsed = count.safeParse(process.env.DOGEAR_KEEP_CHECKPOINTS?.trim() || 10);
  if (parsed.success) return parsed.data;
  throw badInput(
    "bad-setting",
    "DOGEAR_KEEP_CHECKPOINTS has a value that Dogear cannot use.",
    "Set it to a whole number, 2 or more, or leave it unset for 10.",
  );
}
