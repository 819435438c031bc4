import type { ReactNode } from "react";
import { CourseFrame } from "@/frame/course-frame.tsx";

export default function CourseLayout({ children }: { children: ReactNode }) {
  return <CourseFrame>{children}</CourseFrame>;
}
