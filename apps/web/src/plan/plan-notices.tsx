import type { Quote, QuoteItem } from "@/api/types.ts";
import { coursePath } from "@/course/paths.ts";
import { capitalise, count, countByKind, list } from "@/format/words.ts";
import { ButtonLink } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Sentence } from "@/ui/sentence.tsx";

/** What a person should know before they confirm, and would not guess from the price. */
export function PlanNotices({ quote, onLeave }: { quote: Quote; onLeave(): void }) {
  const { slug, items, damage, obstacle } = quote;
  const some = (test: (item: QuoteItem) => boolean) => items.filter(test);
  const missing = some(({ verdict, oldText }) => verdict === "missing" && !oldText);
  const dropped = some(({ losesDraft }) => losesDraft);
  const unresolved = some(({ unresolved, kind }) => unresolved && kind === "lesson");
  const replaced = some(({ write, byPerson }) => write && byPerson);
  const damaged = some(({ verdict }) => verdict === "damaged");
  const counted = (found: QuoteItem[]) => list(countByKind(found));
  const goTo = (label: string, tab?: "files") => (
    <ButtonLink size="small" href={coursePath(slug, tab)} onClick={onLeave}>
      {label}
    </ButtonLink>
  );
  const fileObstacle = /^(ambiguous|unresolved)-/.test(obstacle?.code ?? "");
  const pageObstacle = /^(unusable-|invalid-quiz|brief-incomplete)/.test(obstacle?.code ?? "");

  return (
    <>
      {obstacle && (
        <Notice
          tone="warn"
          title={<Sentence>{obstacle.message}</Sentence>}
          action={fileObstacle ? goTo("Choose the file", "files") : pageObstacle && goTo("Put it right")}
        >
          {!fileObstacle && !pageObstacle && obstacle.hint}
        </Notice>
      )}
      {missing.length > 0 && (
        <Notice title={`${capitalise(counted(missing))} went missing, and will be written again`}>
          <Lines lines={missing.map(withReason)} />
        </Notice>
      )}
      {dropped.length > 0 && (
        <Notice
          tone="warn"
          title={`Drops ${count(dropped.length, "draft that was", "drafts that were")} paid for`}
        >
          <p>
            A draft is not continued once its brief, its entry or its model has changed. Undo that change to
            go on from it.
          </p>
          <Lines lines={dropped.map(({ caption }) => caption)} />
        </Notice>
      )}
      {damaged.length + damage.length > 0 && (
        <Notice tone="warn" title="Some saved work is damaged, and will not be used">
          <Lines lines={[...damaged.map(withReason), ...damage]} />
        </Notice>
      )}
      {unresolved.length > 0 && !obstacle && (
        <Notice
          tone="warn"
          title={`Leaves out ${counted(unresolved)} that may already exist`}
          action={goTo("Choose the files", "files")}
        >
          <Lines lines={unresolved.map(({ caption }) => caption)} />
        </Notice>
      )}
      {replaced.length > 0 && (
        <Notice tone="warn" title={`Replaces ${counted(replaced)} that a person wrote, edited or imported`}>
          That text stays in the history, and can be brought back.
        </Notice>
      )}
    </>
  );
}

function withReason(item: QuoteItem): string {
  return `${item.caption}: ${item.reasons[0] ?? ""}`;
}

function Lines({ lines }: { lines: string[] }) {
  return (
    <ul className="max-h-28 overflow-y-auto text-[13px]">
      {[...new Set(lines)].map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
