import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SignInGate } from "@/account/sign-in-gate.tsx";
import { ApiProvider } from "@/api/client.tsx";
import { SiteHeader } from "@/frame/site-header.tsx";
import { ConnectionStatus } from "@/live/connection-status.tsx";
import "./theme.css";

export const metadata: Metadata = {
  title: { default: "Dogear", template: "%s · Dogear" },
  description: "Writes courses with a language model and never loses its place.",
};

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>
        <ApiProvider>
          <SiteHeader />
          <main className="mx-auto max-w-6xl px-4 pt-7 pb-20 sm:px-6">
            <SignInGate>{children}</SignInGate>
          </main>
          <ConnectionStatus />
        </ApiProvider>
      </body>
    </html>
  );
}
