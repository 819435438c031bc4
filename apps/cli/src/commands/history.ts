import { markCheckpoint } from "@dogear/state";
import { EXIT } from "../exit-codes.ts";
import type { CourseFlags } from "../open-course.ts";
import { ACTOR } from "../open-course.ts";
import { ask } from "../terminal/ask.ts";
import type { Output } from "../terminal/output.ts";
import { command } from "../terminal/words.ts";
import { report } from "../workspace/open-workspace.ts";
import { withWorkspace } from "../workspace/with-workspace.ts";

export function checkpoints(
  out: Output,
  name: string,
  flags: CourseFlags & { turns?: boolean },
): Promise<number> {
  return withWorkspace(out, name, flags, async (opened) => {
    const { lines, json } = await opened.listCheckpoints(flags);
    out.say(...lines);
    out.answer(json);
    return EXIT.done;
  });
}

export function pin(
  out: Output,
  name: string,
  number: number,
  flags: CourseFlags & { name?: string; remove?: boolean },
): Promise<number> {
  return withWorkspace(out, name, flags, async ({ db, ref }) => {
    const marks = flags.remove ? { pinned: false, name: null } : { pinned: true, name: flags.name };
    await markCheckpoint(db.prisma, ref.id, number, marks);
    out.say(`Checkpoint ${number} is ${marks.pinned ? "pinned" : "no longer pinned"}.`);
    out.answer({ number, ...marks });
    return EXIT.done;
  });
}

export function restore(
  out: Output,
  name: string,
  number: number,
  flags: CourseFlags & { yes?: boolean; discardEdits?: boolean },
): Promise<number> {
  return withWorkspace(out, name, flags, async (opened) => {
    const options = { discardEdits: flags.discardEdits ?? false };
    const preview = await opened.previewRestore(number, options);
    out.say(...preview.lines);
    if (!flags.yes && !(await ask("Go back to it? This can be undone."))) {
      const again = command(
        "restore",
        name,
        String(number),
        ...(options.discardEdits ? ["--discard-edits"] : []),
        "--yes",
      );
      out.say(`Nothing was changed. To go back to it: ${again}`);
      out.answer({ ...preview.json, restored: false });
      return EXIT.needsPerson;
    }

    const restored = await opened.kind.restore(opened.db, opened.ref, ACTOR, number, options);
    const { lines, next } = await opened.standing();
    out.say(...lines, `Undo: ${command("restore", name, String(restored.undo), "--yes")}`, ...next);
    out.answer({ ...restored, restored: true });
    return EXIT.done;
  });
}

export function fork(
  out: Output,
  name: string,
  number: number,
  newSlug: string,
  flags: CourseFlags,
): Promise<number> {
  return withWorkspace(out, name, flags, async ({ db, kind, ref, standing }) => {
    const fork = await kind.fork(db, ref, ACTOR, number, newSlug);
    out.say(`Forked checkpoint ${number} of ${ref.slug}.`);
    return report(out, await standing({ fork }));
  });
}
