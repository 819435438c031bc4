import {
  appendTo,
  claimRun,
  confirmRun,
  type Log,
  moveStatus,
  type NewNotice,
  notify,
  type Reason,
} from "@dogear/state";
import type { Rig } from "@dogear/testing/rig";
import { openServices } from "../src/context.ts";
import type { Role } from "../src/roles.ts";
import { appRouter } from "../src/routers/app-router.ts";

/** An admin, an editor and a viewer, and a course whose run the test moves as the engine would. */
export async function openTeam(rig: Rig) {
  const { db } = rig;
  const { menu, model } = openServices(db.url);
  async function member(role: Role) {
    const person = await db.prisma.user.create({ data: { email: `${role}@example.org`, name: role, role } });
    const actor = `${person.email} in the dashboard`;
    const api = appRouter.createCaller({
      db,
      menu,
      model,
      role,
      actor,
      person,
      watchAccess: (signal) => signal,
    });
    const items = async (asks = true) => (await api.inbox.list({ asks, limit: 50 })).items;
    return { ...person, actor, api, items, kinds: async () => (await items()).map(({ kind }) => kind) };
  }
  const [admin, editor, viewer] = [await member("admin"), await member("editor"), await member("viewer")];
  const { id: workspaceId } = await db.prisma.workspace.create({
    data: { slug: "pão", kind: "course", title: "Bread" },
  });
  const inLog = <T>(work: (log: Log) => Promise<T>, actor = "a worker") =>
    appendTo(db, { workspaceId, actor }, work);

  let runId = "";
  return {
    admin,
    editor,
    viewer,
    workspaceId,
    inLog,
    /** Starts a run, or resumes the unfinished one. */
    async start(actor: string) {
      const confirmation = {
        workflow: "test",
        service: "test",
        input: null,
        budgetMicros: null,
        holder: rig.holder(),
      };
      const confirmed = await inLog((log) => confirmRun(log, confirmation), actor);
      if (confirmed.kind === "confirmed") runId = confirmed.runId;
    },
    stop: (to: "waiting" | "failed" | "completed" | "cancelled", code = "", more: Partial<Reason> = {}) =>
      inLog((log) =>
        moveStatus(log, runId, to, code ? { code, message: `Because of ${code}.`, ...more } : undefined),
      ),
    /** As when its timer runs out. */
    async wake() {
      await db.prisma.run.update({ where: { id: runId }, data: { wakeAt: new Date(0) } });
      await claimRun(db, runId, rig.holder(), () => true);
    },
    tell: (notice: Partial<NewNotice>) =>
      inLog((log) =>
        notify(log, {
          kind: "mention",
          to: [viewer.id],
          from: editor,
          topic: "thread/1/1",
          about: "Lesson 1.1",
          text: "Is this right?",
          path: "/documents/1?thread=1",
          ...notice,
        }),
      ),
  };
}
