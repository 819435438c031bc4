import { Suspense } from "react";
import { WebhooksPage } from "@/webhooks/webhooks-page.tsx";

export const metadata = { title: "Webhooks" };

export default function Page() {
  return (
    <Suspense>
      <WebhooksPage />
    </Suspense>
  );
}
