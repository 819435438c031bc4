import { DocumentScreen } from "@/document/document-screen.tsx";

export default function DocumentPage() {
  return <DocumentScreen />;
}
