import { FileReview } from "@/file-review/file-review.tsx";

export default function FilesPage() {
  return <FileReview />;
}
