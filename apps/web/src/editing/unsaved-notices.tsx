import { useEffect, useState } from "react";
import { useSlug } from "@/course/use-course.ts";
import { describeVersion, type OpenDocument, type Version, viewPath } from "@/document/open-document.ts";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { DiscardDialog } from "@/ui/leave-guard.tsx";
import { Notice } from "@/ui/notice.tsx";
import { TimeAgo } from "@/ui/time.tsx";
import { readUnsaved, type Unsaved, useUnsavedKeys } from "./unsaved.ts";

/** Above a document that is being read, so that typing is found again after a crash. */
export function UnsavedReminder({ doc }: { doc: OpenDocument }) {
  const slug = useSlug();
  const { text, form } = useUnsavedKeys(doc);
  const [found, setFound] = useState<{ at: string; view: "edit" | "text" }>();
  useEffect(() => {
    const [inForm, inText] = [readUnsaved(form), readUnsaved(text)];
    setFound(inForm ? { at: inForm.at, view: "edit" } : inText && { at: inText.at, view: "text" });
  }, [text, form]);
  if (!found) return null;
  return (
    <Notice
      tone="warn"
      title="You have unsaved changes"
      action={
        <ButtonLink size="small" href={viewPath(slug, doc, found.view)}>
          Go on editing
        </ButtonLink>
      }
    >
      <p>
        This browser has kept what you typed <TimeAgo at={found.at} />. Nobody else sees it until you save.
      </p>
    </Notice>
  );
}

interface RestoredNoticeProps {
  unsaved: Unsaved;
  /** What has happened to the document since. */
  change: Version | undefined;
  onCompare(): void;
  onDiscard(): void;
}

export function RestoredNotice({ unsaved, change, onCompare, onDiscard }: RestoredNoticeProps) {
  const [discarding, setDiscarding] = useState(false);
  const since = change && describeVersion(change);
  return (
    <>
      <Notice
        tone={since ? "warn" : "accent"}
        title="Your unsaved changes are restored"
        action={
          <>
            {since && (
              <Button size="small" onClick={onCompare}>
                Compare
              </Button>
            )}
            <Button size="small" onClick={() => setDiscarding(true)}>
              Discard
            </Button>
          </>
        }
      >
        <p>
          You were editing this <TimeAgo at={unsaved.at} />.
          {since &&
            ` It has since been ${`${since.what.toLowerCase()} ${since.who}`.trim()}, so compare the two before you save.`}
        </p>
      </Notice>
      {discarding && (
        <DiscardDialog
          title="Discard your unsaved changes?"
          description="The editor goes back to the saved version, and what you have typed is lost."
          onClose={() => setDiscarding(false)}
          onDiscard={onDiscard}
        />
      )}
    </>
  );
}
