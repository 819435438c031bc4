import { BadgeCheck, MessageSquare } from "lucide-react";
import { useMe } from "@/account/use-me.ts";
import { coursePath } from "@/course/paths.ts";
import { useCourse } from "@/course/use-course.ts";
import { count } from "@/format/words.ts";
import { Badge } from "@/ui/badge.tsx";
import { Link } from "@/ui/link.tsx";
import { SideCard } from "@/ui/side-card.tsx";
import { type DocumentFeedback, isWaiting, useFeedback } from "./use-feedback.ts";

export function SignOffBadge({ feedback }: { feedback: DocumentFeedback }) {
  const { state } = feedback;
  if (state === "signed") return <Badge tone="good">Signed off</Badge>;
  if (state === "lapsed") return <Badge tone="warn">Lapsed</Badge>;
  if (state === "absent") return <Badge>No text</Badge>;
  return isWaiting(feedback) ? <Badge tone="accent">Asked for</Badge> : <Badge>Not signed off</Badge>;
}

/** For a tile, which has room for no words. */
export function FeedbackMarks({ feedback: { state, openThreads } }: { feedback: DocumentFeedback }) {
  const threads = count(openThreads, "open thread");
  return (
    <>
      {openThreads > 0 && (
        <span
          role="img"
          aria-label={threads}
          title={threads}
          className="flex items-center gap-0.5 font-medium text-warn"
        >
          <MessageSquare className="size-3.5" /> {openThreads}
        </span>
      )}
      {state === "signed" && (
        <span role="img" aria-label="Signed off" title="Signed off" className="text-good">
          <BadgeCheck className="size-4" />
        </span>
      )}
    </>
  );
}

/** "3 of 12 signed off. 2 open threads." `total` counts what is written. */
export function describeStanding(documents: readonly DocumentFeedback[], total: number): string {
  const having = (wanted: DocumentFeedback["state"]) =>
    documents.filter(({ state }) => state === wanted).length;
  const open = documents.reduce((sum, { openThreads }) => sum + openThreads, 0);
  const lapsed = having("lapsed") > 0 ? `, and ${having("lapsed")} lapsed` : "";
  return `${having("signed")} of ${total} signed off${lapsed}. ${open > 0 ? count(open, "open thread") : "No open threads"}.`;
}

export function FeedbackCard() {
  const { slug, lessons, assessments, feedbackVersion } = useCourse();
  const [{ data }, me] = [useFeedback({ onceBegun: true }), useMe().data];
  const written = [...lessons, ...assessments].filter(({ done }) => done).length;
  const mine = data?.filter((each) => me && isWaiting(each, me.id)).length ?? 0;
  if (written === 0 && feedbackVersion === 0) return null;
  return (
    <SideCard title="Comments and sign-off" badge={mine > 0 && <Badge tone="warn">{mine} for you</Badge>}>
      <p className="min-h-5 text-[13px]">
        {(data || feedbackVersion === 0) &&
          describeStanding(data ?? [], data?.filter(({ state }) => state !== "absent").length ?? written)}
      </p>
      <Link href={coursePath(slug, "feedback")} className="link inline-block">
        See the feedback
      </Link>
    </SideCard>
  );
}
