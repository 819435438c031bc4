import type { Metadata } from "next";
import { TeamPreview } from "@/preview/team-preview.tsx";

export const metadata: Metadata = { title: "Preview" };

export default function PreviewPage() {
  return <TeamPreview />;
}
