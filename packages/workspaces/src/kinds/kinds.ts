import type { Reader } from "@dogear/state";
import type { WorkspaceKind, WorkspaceRef } from "./workspace-kind.ts";

type SomeKinds = readonly [WorkspaceKind, ...WorkspaceKind[]];

/** The kinds of workspace that a process knows. No slug names two workspaces, whatever their kinds. */
export class Kinds<All extends SomeKinds = SomeKinds> {
  readonly all: All;

  /** A slug that names nothing is reported in the words of the first. */
  constructor(all: All) {
    this.all = all;
  }

  named(name: string): All[number] | undefined {
    return this.all.find((kind) => kind.name === name);
  }

  /** With `only`, a workspace of any other kind counts as not there. */
  async require(
    db: Reader,
    slug: string,
    only?: string,
  ): Promise<{ workspace: WorkspaceRef; kind: All[number] }> {
    // Postgres refuses to compare a text that it could not store.
    const found = slug.includes("\0")
      ? null
      : await db.workspace.findFirst({ where: { slug, kind: only }, select: { id: true, kind: true } });
    const kind = found && this.named(found.kind);
    if (found && kind) return { workspace: { id: found.id, slug }, kind };
    throw (this.named(only ?? "") ?? this.all[0]).notFound(slug);
  }
}
