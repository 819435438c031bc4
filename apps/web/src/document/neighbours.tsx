import { ArrowLeft, ArrowRight } from "lucide-react";
import type { Piece } from "@/api/types.ts";
import { documentPath } from "@/course/paths.ts";
import { isOfModule } from "@/course/stages.ts";
import { useCourse } from "@/course/use-course.ts";
import { classes } from "@/ui/classes.ts";
import { Link } from "@/ui/link.tsx";

/** In a student's order: each module's lessons, then its quiz, and the project last. */
export function Neighbours({ documentId }: { documentId: string }) {
  const { slug, moduleList, lessons, assessments } = useCourse();
  const order: Piece[] = [
    ...moduleList.flatMap(({ id }, index) => {
      const own = lessons.filter(({ moduleIndex }) => moduleIndex === index);
      return [...own, ...assessments.filter((each) => isOfModule(each, id, own))];
    }),
    ...assessments.filter(({ per }) => per === "course"),
  ];
  const here = order.findIndex((piece) => piece.documentId === documentId);
  if (here < 0) return null;

  const link = (piece: Piece | undefined, side: "Previous" | "Next") =>
    piece && (
      <Link
        href={documentPath(slug, piece.documentId)}
        className={classes(
          "flex min-w-0 items-center gap-3 rounded-xl border px-4 py-3 transition-colors hover:bg-surface",
          side === "Next" && "flex-row-reverse text-right sm:col-start-2",
        )}
      >
        {side === "Next" ? (
          <ArrowRight className="size-4 shrink-0 text-muted" />
        ) : (
          <ArrowLeft className="size-4 shrink-0 text-muted" />
        )}
        <span className="min-w-0">
          <span className="block text-muted text-xs">
            {side}: {piece.per === "lesson" ? `${piece.kind} ${piece.id}` : piece.kind}
          </span>
          <span dir="auto" className="block truncate font-medium">
            {piece.title}
          </span>
        </span>
      </Link>
    );
  return (
    <nav aria-label="Lessons" className="grid gap-3 sm:grid-cols-2">
      {link(order[here - 1], "Previous")}
      {link(order[here + 1], "Next")}
    </nav>
  );
}
