import type { Credit } from "@dogear/formats/publishing/schema";
import { Plus } from "lucide-react";
import { useId, useRef, useState } from "react";
import { Badge } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { TextField } from "@/ui/fields.tsx";
import { Notice } from "@/ui/notice.tsx";
import type { DraftCredit, Problems } from "./publishing-draft.ts";

const FIELDS = { title: "Title", author: "Author", licence: "Licence", address: "Address" } as const;
const LICENCES = ["CC BY 4.0", "CC BY-SA 4.0", "CC BY-NC 4.0", "CC BY-NC-SA 4.0", "CC0 1.0", "Public domain"];
const BLANK: Credit = { source: "", title: "", author: "", licence: "", address: "" };

interface CreditListProps {
  credits: DraftCredit[];
  /** The credits that could be added, each with what is known of its source. */
  offered: Credit[];
  /** The sources whose credits learners are not shown. */
  unnamed: string[];
  problems: Problems;
  onChange(credits: DraftCredit[]): void;
}

export function CreditList({ credits, offered, unnamed, problems, onChange }: CreditListProps) {
  const id = useId();
  const addButton = useRef<HTMLButtonElement>(null);
  const [added, setAdded] = useState<number>();
  const taken = new Set(["", ...credits.map(({ source }) => source)]);
  const left = offered.filter(({ source }) => !taken.has(source) && !unnamed.includes(source));

  function add(credit: Credit): void {
    const key = (credits.at(-1)?.key ?? -1) + 1;
    setAdded(key);
    onChange([...credits, { ...credit, key }]);
  }

  return (
    <>
      <datalist id={id}>
        {LICENCES.map((licence) => (
          <option key={licence} value={licence} />
        ))}
      </datalist>
      {credits.map((credit, index) => {
        const change = (part: Partial<Credit>) => onChange(credits.with(index, { ...credit, ...part }));
        const name = credit.source || `Work ${index + 1}`;
        return (
          <fieldset key={credit.key} aria-label={name} className="card min-w-0 space-y-3 p-4">
            <div className="flex items-center justify-between gap-3">
              <p className="wrap-anywhere text-muted text-xs">
                {credit.source ? `For ${credit.source}. Learners never see this path.` : "Another work"}
              </p>
              <Button
                variant="quiet"
                size="small"
                onClick={() => {
                  onChange(credits.toSpliced(index, 1));
                  addButton.current?.focus();
                }}
              >
                Remove
              </Button>
            </div>
            {unnamed.includes(credit.source) && (
              <Notice
                tone="warn"
                action={<Button onClick={() => change({ source: "" })}>Name it all the same</Button>}
              >
                Learners are not shown this credit, because its source is private or is no file of the course.
              </Notice>
            )}
            <div className="grid gap-x-5 gap-y-3 sm:grid-cols-2">
              {(Object.keys(FIELDS) as (keyof typeof FIELDS)[]).map((field) => (
                <TextField
                  key={field}
                  label={FIELDS[field]}
                  name={`credits.${index}.${field}`}
                  dir="auto"
                  autoComplete="off"
                  autoFocus={field === "title" && credit.key === added}
                  list={field === "licence" ? id : undefined}
                  value={credit[field]}
                  problem={problems[`credits.${index}.${field}`]}
                  onChange={({ target }) => change({ [field]: target.value })}
                />
              ))}
            </div>
          </fieldset>
        );
      })}
      <Button ref={addButton} onClick={() => add(BLANK)}>
        <Plus />
        Credit another work
      </Button>
      {left.length > 0 && (
        <section aria-label="Sources that are not named" className="pt-2">
          <h3 className="mb-2 font-semibold">Sources that are not named</h3>
          <ul className="card divide-y">
            {left.map((credit) => (
              <li key={credit.source} className="flex items-center gap-3 px-4 py-2">
                <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1">
                  <span className="wrap-anywhere">{credit.source}</span>
                  {credit.licence && <Badge tone="warn">{credit.licence}</Badge>}
                </span>
                <Button size="small" aria-label={`Credit ${credit.source}`} onClick={() => add(credit)}>
                  Credit
                </Button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
