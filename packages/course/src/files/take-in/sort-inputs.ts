import { codeOf } from "@dogear/errors";
import { BLUEPRINT_PATH } from "@dogear/formats/blueprint";
import { looksLikePublishing, PUBLISHING_PATH } from "@dogear/formats/publishing";
import { isNamedAs, pickFile } from "@dogear/formats/recognise";
import { decodeText } from "@dogear/formats/text";
import type { Provenance, Reader } from "@dogear/state";
import { documentIds, idFor, isUndone } from "../../model/documents.ts";
import type { Course } from "../../model/load-course.ts";
import type { InputKind } from "../../model/load-input.ts";
import { publishingPlace } from "../../model/publishing.ts";
import { blueprintPlace } from "../../plan/plan-blueprint.ts";
import { fileOf, type Piece } from "./pieces.ts";
import { give, type Sorting } from "./record-piece.ts";

/** Finds the brief or the curriculum. One that the course has stays it, unless a person picks another. */
export async function sortInput(
  sorting: Sorting,
  course: Course,
  kind: InputKind,
  chosen: string | undefined,
  provenanceOf?: (picked: Piece) => Promise<Provenance | undefined>,
) {
  const { unsorted, warnings } = sorting;
  const { head } = course[kind];
  const pieces = [...unsorted];
  const current = pieces.find((piece) => piece.head && piece.head.documentId === head?.documentId);
  let picked = pieces.find(({ path }) => path === chosen) ?? current;

  if (!picked) {
    // An old copy lying about must not step in for a curriculum that has just been deleted.
    const everHadOne = head !== undefined && !isUndone(head);
    const named = pieces.filter((piece) => isNamedAs(kind, piece.path) && !(everHadOne && piece.head));
    try {
      const file = pickFile(
        kind,
        named.map(({ path }) => ({ path, bytes: new Uint8Array() })),
        undefined,
        warnings,
      );
      picked = named.find(({ path }) => path === file?.path);
    } catch (error) {
      if (codeOf(error) !== `ambiguous-${kind}`) throw error;
      for (const piece of named) await give(sorting, piece, { kind: "file", attributes: { mightBe: kind } });
    }
  }
  if (!picked) return;

  if (current && current !== picked)
    await give(sorting, current, { kind: "file", attributes: { settled: "yes" } });
  const vacantId = head?.documentId ?? idFor(course.id, [kind], documentIds(course.documents));
  await give(sorting, picked, {
    kind,
    attributes: picked.head?.kind === kind ? picked.head.attributes : {},
    provenance: await provenanceOf?.(picked),
    documentId: current ? undefined : vacantId,
  });
}

/** Other programs have files of these names too, so a new one must also read as Dogear's own. */
const BY_NAME = [
  {
    kind: "blueprint",
    name: BLUEPRINT_PATH,
    placeIn: blueprintPlace,
    readsAsOne: (text: string) => /^(cards|example|conventions|notForLearners):/m.test(text),
  },
  { kind: "publishing", name: PUBLISHING_PATH, placeIn: publishingPlace, readsAsOne: looksLikePublishing },
] as const;

/** Finds the blueprint and the publishing details. Each stays what it is, however it is renamed or spoiled. */
export async function sortByName(db: Reader, sorting: Sorting, course: Course): Promise<void> {
  for (const { kind, name, placeIn, readsAsOne } of BY_NAME) {
    const { documentId } = placeIn(course);
    const pieces = [...sorting.unsorted];
    const role = { kind, attributes: {} };
    const current = pieces.find((piece) => (piece.head ?? piece.incoming)?.documentId === documentId);
    const isExported = ({ incoming }: Piece) => incoming?.exported?.kind === kind;
    const arrival = pieces.find(
      (piece) => isExported(piece) || (piece.incoming && piece.path.toLowerCase() === name),
    );
    if (current) await give(sorting, current, role);
    else if (arrival && (isExported(arrival) || readsAsOne(decodeText((await fileOf(db, arrival)).bytes))))
      await give(sorting, arrival, { ...role, documentId });
  }
}
