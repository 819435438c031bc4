import type { Piece } from "./pieces.ts";
import type { Recorder, Role } from "./record-piece.ts";

export interface Sorting {
  recorder: Recorder;
  /** The pieces that have no role yet. Each step takes out those that it gives one. */
  unsorted: Set<Piece>;
  warnings: string[];
}

export function give({ recorder, unsorted }: Sorting, piece: Piece, role: Role): Promise<void> {
  unsorted.delete(piece);
  return recorder.record(piece, role);
}
