import { FeedbackPage } from "@/feedback/feedback-page.tsx";

export default function Page() {
  return <FeedbackPage />;
}
