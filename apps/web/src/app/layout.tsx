import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { ApiProvider } from "@/api/client.tsx";
import { ConnectionStatus } from "@/api/connection-status.tsx";
import { Logo } from "@/ui/logo.tsx";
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
          <header className="border-b bg-surface">
            <nav aria-label="Dogear" className="mx-auto flex h-13 max-w-6xl items-center gap-6 px-4 sm:px-6">
              <Link href="/" className="flex items-center gap-2 rounded font-semibold font-serif text-lg">
                <Logo className="size-6" />
                Dogear
              </Link>
              <Link href="/" className="rounded text-muted hover:text-ink">
                Courses
              </Link>
            </nav>
          </header>
          <main className="mx-auto max-w-6xl px-4 pt-7 pb-20 sm:px-6">{children}</main>
          <ConnectionStatus />
        </ApiProvider>
      </body>
    </html>
  );
}
