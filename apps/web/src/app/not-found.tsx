import { FileQuestion } from "lucide-react";
import { ButtonLink } from "@/ui/button.tsx";
import { EmptyState } from "@/ui/states.tsx";

export default function NotFound() {
  return (
    <EmptyState
      icon={FileQuestion}
      title="There is no such page"
      action={<ButtonLink href="/">See all courses</ButtonLink>}
    />
  );
}
