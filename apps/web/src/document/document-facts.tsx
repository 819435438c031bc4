import { TimeAgo } from "@/ui/time.tsx";
import { DeleteDocument } from "./delete-document.tsx";
import { describeVersion } from "./describe-version.ts";
import type { OpenDocument } from "./open-document.ts";
import { WriteAgain } from "./write-again.tsx";

export function DocumentFacts({ doc }: { doc: OpenDocument }) {
  const version = doc.history.find(({ shadowed, sameText }) => !shadowed && !sameText);
  if (!version) return null;
  const { what, who } = describeVersion(version);
  return (
    <section aria-label="About this document" className="card p-4">
      <p className="font-medium">
        {what} <TimeAgo at={version.createdAt} />
      </p>
      <p className="wrap-anywhere text-[13px] text-muted">{who}</p>
      <p className="wrap-anywhere mt-2 font-mono text-muted text-xs">{doc.path}</p>
      {(doc.text !== null || doc.damaged) && (
        <div className="mt-3 flex flex-wrap gap-2">
          {doc.key !== undefined && <WriteAgain doc={doc} planKey={doc.key} />}
          <DeleteDocument doc={doc} />
        </div>
      )}
    </section>
  );
}
