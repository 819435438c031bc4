import { useState } from "react";
import { useMayEdit } from "@/account/use-me.ts";
import type { Quote } from "@/api/types.ts";
import { count } from "@/format/words.ts";
import { Disclosure } from "@/ui/disclosure.tsx";
import { Checkbox } from "@/ui/fields.tsx";
import { LongList } from "@/ui/long-list.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { useChooseMaterial } from "./material-toggle.tsx";

/** The files that a start would send to the model. Each tick is saved at once, and the price follows it. */
export function PlanMaterial({ quote: { slug, material } }: { quote: Quote }) {
  const mayEdit = useMayEdit();
  const choose = useChooseMaterial();
  const [saving, setSaving] = useState<ReadonlyMap<string, boolean>>(new Map());
  // What is sent comes first, and no row moves when it is ticked.
  const [first] = useState(() => new Set(material.filter(({ sent }) => sent).map(({ path }) => path)));
  if (material.length === 0) return null;

  async function tick(path: string, send: boolean) {
    setSaving((before) => new Map(before).set(path, send));
    // A refusal is shown below, and the tick goes back.
    await choose.mutateAsync({ slug, files: [{ path, send }] }).catch(() => {});
    setSaving((before) => new Map([...before].filter(([each]) => each !== path)));
  }
  const files = material
    .map((file) => ({ ...file, sent: saving.get(file.path) ?? file.sent }))
    .sort((a, b) => Number(first.has(b.path)) - Number(first.has(a.path)));
  const sent = files.filter((file) => file.sent && !file.warning).length;

  return (
    <Disclosure
      open={first.size > 0}
      summary={`Material sent to the model: ${sent} of ${count(files.length, "file")}`}
    >
      <LongList
        label="Material"
        items={files}
        className="max-h-36 space-y-1.5 overflow-y-auto rounded-xl border px-3 py-2"
      >
        {({ path, sent, warning }) => (
          <li key={path}>
            <Checkbox
              label={
                <span className="wrap-anywhere">
                  {path}
                  {warning && <span className="text-muted"> could not be read</span>}
                </span>
              }
              checked={sent}
              disabled={!mayEdit}
              onChange={({ target }) => saving.has(path) || tick(path, target.checked)}
            />
          </li>
        )}
      </LongList>
      <p className="mt-1.5 text-muted text-xs">
        The model sees the ticked files, the curriculum, the lessons, and the brief without its commercial
        section. Naming a file under sources/ in .gitignore does not keep it out. Your ticks are remembered.
      </p>
      <ErrorNotice error={choose.error} className="mt-2" />
    </Disclosure>
  );
}
