import { useCourse } from "@/course/use-course.ts";
import { SimulatedBadge } from "@/ui/badge.tsx";
import { Segments } from "@/ui/segments.tsx";
import { type OpenDocument, type View, viewPath } from "./open-document.ts";

export function DocumentHeader({ doc, view }: { doc: OpenDocument; view: View }) {
  const { slug, lessons, moduleList } = useCourse();
  const lesson = lessons.find(({ documentId }) => documentId === doc.documentId);
  const module = lesson && moduleList[lesson.moduleIndex];
  const segment = (label: string, ...views: [View, ...View[]]) => ({
    label,
    href: viewPath(slug, doc, views[0]),
    current: views.includes(view),
  });
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
      <div className="min-w-0 flex-1 basis-72">
        <p className="flex flex-wrap items-center gap-x-2 text-[13px] text-muted">
          {doc.purpose ?? [doc.label, module?.title].filter(Boolean).join(" · ")}
          {doc.simulated && <SimulatedBadge />}
        </p>
        <h2 dir="auto" className="mt-0.5 font-semibold font-serif text-xl sm:text-2xl">
          {doc.title}
        </h2>
      </div>
      <Segments
        label="Document"
        segments={[
          segment("Read", "read"),
          segment("Edit", "edit", "text"),
          { ...segment("History", "history"), count: doc.history.length },
        ]}
      />
    </div>
  );
}
