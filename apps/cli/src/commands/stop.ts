import { stopPrivatePostgres } from "@dogear/db/setup";
import { EXIT } from "../exit-codes.ts";
import type { Output } from "../terminal/output.ts";

export async function stop(out: Output): Promise<number> {
  const stopped = await stopPrivatePostgres();
  out.say(
    stopped
      ? "Stopped the private Postgres. Any command starts it again."
      : "The private Postgres was not running.",
  );
  out.answer({ stopped });
  return EXIT.done;
}
