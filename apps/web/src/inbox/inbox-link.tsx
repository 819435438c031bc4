import { Inbox } from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import { useEffect, useRef } from "react";
import { Link } from "@/ui/link.tsx";
import { useBrowserNotifications, useNotifying } from "./browser-notifications.ts";
import { useInbox, useMarkOpened } from "./use-inbox.ts";

const MOST_SHOWN = 99;

/** In the header of every page, so it also notifies, and notices a person's coming to what an item is about. */
export function InboxLink({ personId }: { personId: string }) {
  const [path, router, markOpened] = [usePathname(), useRouter(), useMarkOpened()];
  const { data } = useInbox({ whileHidden: useNotifying(personId) === "on" });
  useBrowserNotifications(personId, data?.items, (item) => {
    markOpened([item]);
    router.push(item.href);
  });

  // Only on arriving, as from a mail. What happens while a page stands open may have had nobody to see it.
  const arrivedAt = useRef<string>(undefined);
  useEffect(() => {
    if (!data || arrivedAt.current === path) return;
    arrivedAt.current = path;
    markOpened(data.items.filter(({ href }) => href === path + location.search));
  });

  const count = data?.count ?? 0;
  return (
    <Link
      href="/inbox"
      aria-label={count > 0 ? `Inbox, ${count} waiting` : "Inbox"}
      aria-current={path === "/inbox" || undefined}
      title="Inbox"
      className="relative -mr-2 ml-auto grid size-9 shrink-0 place-items-center rounded-lg text-muted hover:text-ink aria-[current]:text-ink"
    >
      <Inbox className="size-5" />
      {count > 0 && (
        <span className="absolute top-0 left-4.5 min-w-4 rounded-full bg-accent px-1 text-center font-semibold text-[11px] text-paper tabular-nums leading-4">
          {count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}
        </span>
      )}
    </Link>
  );
}
