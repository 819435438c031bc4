import { Suspense } from "react";
import { Overview } from "@/overview/overview.tsx";

export default function CoursesPage() {
  return (
    <Suspense>
      <Overview />
    </Suspense>
  );
}
