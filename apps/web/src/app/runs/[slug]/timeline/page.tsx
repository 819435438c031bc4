import { Timeline } from "@/timeline/timeline.tsx";

export default function TimelinePage() {
  return <Timeline />;
}
