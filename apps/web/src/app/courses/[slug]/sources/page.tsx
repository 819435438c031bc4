import { CoveragePage } from "@/sections/coverage-page.tsx";

export default function SourcesPage() {
  return <CoveragePage />;
}
