"use client";

import { usePathname } from "next/navigation";
import { AccountMenu } from "@/account/account-menu.tsx";
import { ENTRANCE_PATHS } from "@/account/entrance.ts";
import { useMe } from "@/account/use-me.ts";
import { InboxLink } from "@/inbox/inbox-link.tsx";
import { Link } from "@/ui/link.tsx";
import { Logo } from "@/ui/logo.tsx";

const LINK = "rounded text-muted hover:text-ink aria-[current]:font-medium aria-[current]:text-ink";

export function SiteHeader() {
  const path = usePathname();
  const outside = ENTRANCE_PATHS.includes(path);
  const { data: me } = useMe({ enabled: !outside });
  if (outside || path.startsWith("/preview/")) return null;
  const inAdmin = path.startsWith("/admin");
  return (
    <header className="border-b bg-surface">
      <nav
        aria-label="Dogear"
        className="mx-auto flex h-13 max-w-6xl items-center gap-4 px-4 sm:gap-6 sm:px-6"
      >
        <Link href="/" className="flex items-center gap-2 rounded font-semibold font-serif text-lg">
          <Logo className="size-6" />
          Dogear
        </Link>
        <Link href="/" aria-current={(!inAdmin && path !== "/inbox") || undefined} className={LINK}>
          Courses
        </Link>
        {me?.role === "admin" && (
          <Link href="/admin/people" aria-current={inAdmin || undefined} className={LINK}>
            Admin
          </Link>
        )}
        {me && <InboxLink personId={me.id} />}
        {me && <AccountMenu me={me} />}
      </nav>
    </header>
  );
}
