import { Suspense } from "react";
import { InboxPage } from "@/inbox/inbox-page.tsx";

export const metadata = { title: "Inbox" };

export default function Page() {
  return (
    <Suspense>
      <InboxPage />
    </Suspense>
  );
}
