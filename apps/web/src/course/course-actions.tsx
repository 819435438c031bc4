import { useState } from "react";
import type { Course } from "@/api/types.ts";
import { PlanDialog } from "@/plan/plan-dialog.tsx";
import { Button } from "@/ui/button.tsx";

export function CourseActions({ course }: { course: Course }) {
  const [planning, setPlanning] = useState(false);
  return (
    <div>
      <Button variant="primary" onClick={() => setPlanning(true)}>
        {course.status === "new" ? "Start" : "Resume"}
      </Button>
      {planning && <PlanDialog slug={course.slug} onClose={() => setPlanning(false)} />}
    </div>
  );
}
