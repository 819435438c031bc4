import { DogearError } from "@dogear/errors";
import { parseBlueprint, writeBlueprint } from "@dogear/formats/blueprint";
import { sectionIdsOf } from "@dogear/formats/sources";
import { decodeText } from "@dogear/formats/text";
import { type Log, listRevisions, readEach, textContent } from "@dogear/state";
import { withSourcesKept } from "../../model/blueprint.ts";
import { ofKind, textNotes } from "../../model/documents.ts";

/**
 * A section's id is made of its heading or its opening words. This takes those of the `purged` sources out of every
 * revision of the blueprint, and deletes the model's saved answers that cards were made from.
 */
export async function forgetSections({ tx, workspaceId }: Log, purged: readonly string[]): Promise<void> {
  if (purged.length === 0) return;
  const blueprints = ofKind(await listRevisions(tx, workspaceId), "blueprint");
  for await (const [{ documentId, position }, bytes] of readEach(tx, blueprints)) {
    const before = decodeText(bytes ?? new Uint8Array());
    const text = withoutSections(before, purged);
    if (text === before) continue;
    // A revision is never updated, so another takes its place.
    const old = await tx.revision.delete({ where: { documentId_position: { documentId, position } } });
    const provenance = JSON.parse(old.provenance);
    provenance.notes = { ...provenance.notes, ...textNotes(text) };
    await tx.revision.create({
      data: { ...old, ...(await textContent(text)), provenance: JSON.stringify(provenance) },
    });
  }
  await tx.$executeRaw`
    UPDATE step s SET output = NULL FROM run r
    WHERE r.id = s.run_id AND r.workspace_id = ${workspaceId}::uuid AND s.key LIKE '%/cards:%'`;
}

function withoutSections(text: string, purged: readonly string[]): string {
  const ids = sectionIdsOf(purged);
  const isKept = (named: string) => !purged.includes(named) && named.search(ids) === -1;
  let tidied = text;
  try {
    const was = parseBlueprint(text, "");
    const cards = was.cards.map((card) => withSourcesKept(card, isKept));
    const next = { ...was, cards, notForLearners: was.notForLearners.filter(isKept) };
    if (JSON.stringify(next) !== JSON.stringify(was)) tidied = writeBlueprint(next, text);
  } catch (error) {
    if (!(error instanceof DogearError)) throw error;
  }
  // What is left is in a comment, a sentence, or a revision that is not valid.
  return tidied.replace(ids, "(purged)");
}
