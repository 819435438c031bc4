import { useMutation } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import type { Quote } from "@/api/types.ts";
import { capitalise, countByKind, list } from "@/format/words.ts";
import { Badge } from "@/ui/badge.tsx";
import { LongList } from "@/ui/long-list.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";

/** Comes before the price, whenever a plan would pay for something whose old text is kept. */
export function OldTextOffer({ quote: { slug, items } }: { quote: Quote }) {
  const bringing = useMutation(useTRPC().document.bringBack.mutationOptions());
  const offered = items.filter(({ oldText }) => oldText);
  if (offered.length === 0) return null;
  const bringBack = (some: typeof offered) =>
    bringing.mutate({ slug, lessons: some.map(({ documentId }) => documentId) });
  const several = offered.length > 1;
  return (
    <>
      <Notice
        tone="accent"
        icon={Undo2}
        title={`${capitalise(list(countByKind(offered)))} went missing, and the old text is kept`}
      >
        <p>Bring it back, or go on below to have it written again.</p>
        <LongList
          label="Missing"
          items={offered}
          first={20}
          className="my-2 max-h-36 overflow-y-auto text-[13px]"
        >
          {(item) => (
            <li key={item.key} className="flex items-center gap-2">
              <span dir="auto" className="min-w-0 flex-1">
                {item.caption} {item.oldText?.byPerson && <Badge tone="accent">Your words</Badge>}{" "}
                <span className="block text-muted text-xs">{item.reasons[0]}</span>
              </span>
              {several && (
                <EditorButton
                  variant="quiet"
                  size="small"
                  aria-label={`Bring back ${item.caption}`}
                  busy={bringing.isPending}
                  onClick={() => bringBack([item])}
                >
                  Bring back
                </EditorButton>
              )}
            </li>
          )}
        </LongList>
        <EditorButton size="small" busy={bringing.isPending} onClick={() => bringBack(offered)}>
          {several ? "Bring all of it back, free" : "Bring it back, free"}
        </EditorButton>
      </Notice>
      <ErrorNotice error={bringing.error} />
    </>
  );
}
