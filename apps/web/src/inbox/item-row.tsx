import {
  AtSign,
  BadgeCheck,
  BookOpenCheck,
  CircleAlert,
  CircleCheck,
  CircleHelp,
  Coins,
  ListChecks,
  type LucideIcon,
  MessageSquare,
  Reply,
  Unplug,
  X,
} from "lucide-react";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { classes, TONES, type Tone } from "@/ui/classes.ts";
import { TimeAgo } from "@/ui/time.tsx";
import { type Item, useMarkOpened } from "./use-inbox.ts";

const LOOKS: Record<Item["kind"], [LucideIcon, Tone]> = {
  "run-failed": [CircleAlert, "danger"],
  "run-needs-money": [Coins, "warn"],
  "run-needs-model": [Unplug, "warn"],
  "run-needs-answer": [CircleHelp, "warn"],
  curriculum: [ListChecks, "warn"],
  "run-part-done": [CircleCheck, "good"],
  "run-finished": [CircleCheck, "good"],
  mention: [AtSign, "accent"],
  reply: [Reply, "accent"],
  "guest-comment": [MessageSquare, "accent"],
  "sign-off-asked": [BookOpenCheck, "warn"],
  "sign-off-given": [BadgeCheck, "good"],
};

export function ItemRow({ item, onDismiss }: { item: Item; onDismiss(): void }) {
  const { id, kind, headline, where, text, action, href, asks, settled, news, createdAt } = item;
  const markOpened = useMarkOpened();
  const [Icon, tone] = LOOKS[kind];
  const look = TONES[asks ? tone : "neutral"];
  return (
    <li className="flex flex-wrap items-start gap-x-3 gap-y-2 px-4 py-3">
      <span className={classes("grid size-8 shrink-0 place-items-center rounded-full", look.soft, look.text)}>
        <Icon className="size-4" />
      </span>
      <div className="min-w-0 flex-1 basis-56 [overflow-wrap:anywhere]">
        <p id={id} className={asks ? "font-semibold" : "font-medium"}>
          {headline}
        </p>
        {text && (
          <p dir="auto" className="mt-0.5 line-clamp-4 whitespace-pre-line">
            {text}
          </p>
        )}
        <p className="mt-0.5 text-muted text-xs">
          {where && (
            <>
              <bdi>{where}</bdi> ·{" "}
            </>
          )}
          <TimeAgo at={createdAt} />
          {settled && !news && " · dealt with"}
        </p>
      </div>
      <div className="flex items-center gap-1 max-sm:basis-full max-sm:pl-11">
        <ButtonLink
          href={href}
          size="small"
          className="min-w-20"
          aria-describedby={id}
          onClick={() => markOpened([item])}
        >
          {asks ? action : "Open it"}
        </ButtonLink>
        {asks && (
          <Button
            variant="quiet"
            size="icon"
            aria-label="Dismiss"
            title="Dismiss"
            aria-describedby={id}
            onClick={onDismiss}
          >
            <X />
          </Button>
        )}
      </div>
    </li>
  );
}
