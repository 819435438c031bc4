import type { Metadata } from "next";
import { Suspense } from "react";
import { EditorsOnly } from "@/account/editors-only.tsx";
import { NewCourse } from "@/new-course/new-course.tsx";
import { Loading } from "@/ui/states.tsx";

export const metadata: Metadata = { title: "New course" };

export default function NewCoursePage() {
  return (
    <Suspense fallback={<Loading />}>
      <EditorsOnly>
        <NewCourse />
      </EditorsOnly>
    </Suspense>
  );
}
