import type { Quote, QuoteItem } from "@/api/types.ts";
import { formatMoney } from "@/format/words.ts";
import type { Plan } from "@/plan/use-plan.ts";
import { Badge } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";

/** Keep or rewrite, one by one. */
export function StaleList({ plan: { ticks, setTicks, ways, base }, quote }: { plan: Plan; quote: Quote }) {
  const alreadyNamed = base.request.choices?.rewrite ?? [];
  const stale = quote.items.filter(
    ({ verdict, key, awaitsReview }) => verdict === "stale" && !awaitsReview && !alreadyNamed.includes(key),
  );
  if (stale.length === 0) return null;

  // An untouched quiz follows its lessons, so its tick is read from the plan.
  const planned = new Map(ways.update.quote?.items.map((item) => [item.key, item]));
  const isTicked = ({ key, byPerson, small }: QuoteItem) => {
    const item = planned.get(key);
    return ticks.get(key) ?? (item ? item.write || item.suggests : !byPerson || small);
  };
  const tickAll = (ticked: boolean) => setTicks(new Map(stale.map(({ key }) => [key, ticked])));

  return (
    <section aria-label="Stale">
      <div className="mb-1 flex items-center gap-1">
        <h3 className="mr-auto font-semibold">
          Update {stale.filter(isTicked).length} of {stale.length}
        </h3>
        <Button variant="quiet" size="small" onClick={() => tickAll(true)}>
          Tick all
        </Button>
        <Button variant="quiet" size="small" onClick={() => tickAll(false)}>
          Tick none
        </Button>
      </div>
      <ul className="divide-y overflow-hidden rounded-xl border">
        {stale.map((item) => (
          <li key={item.key}>
            <label
              title={[...item.reasons, ...item.notes].join("\n")}
              className="flex min-h-9 cursor-pointer items-center gap-2.5 px-3 py-1.5 hover:bg-paper"
            >
              <input
                type="checkbox"
                className="size-4 shrink-0"
                checked={isTicked(item)}
                onChange={({ target }) => setTicks(new Map(ticks).set(item.key, target.checked))}
              />
              <span dir="auto" className="min-w-0 flex-1">
                {item.caption}
              </span>{" "}
              {item.byPerson && (
                <Badge
                  tone="accent"
                  title={
                    item.small
                      ? "A person wrote, edited or imported it, so you get changes to accept or refuse."
                      : "A person wrote, edited or imported it, so it is kept unless you tick it."
                  }
                >
                  Your words
                </Badge>
              )}{" "}
              {item.small && isTicked(item) && (
                <span className="text-muted text-xs">{item.byPerson ? "Suggest edits" : "Small edit"}</span>
              )}{" "}
              <span className="min-w-12 shrink-0 text-right text-[13px] text-muted tabular-nums">
                {isTicked(item) ? formatMoney((planned.get(item.key) ?? item).rewriteUsd) : "Kept"}
              </span>
            </label>
          </li>
        ))}
      </ul>
    </section>
  );
}
