import { TextDiff } from "@/diff/text-diff.tsx";
import { describeVersion, inSentence, type OpenDocument } from "@/document/open-document.ts";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";

interface ConflictDialogProps {
  theirs: OpenDocument;
  theirText: string;
  mine: string;
  busy: boolean;
  onTakeTheirs(): void;
  onSaveOver(): void;
  onClose(): void;
}

export function ConflictDialog({
  theirs,
  theirText,
  mine,
  busy,
  onTakeTheirs,
  onSaveOver,
  onClose,
}: ConflictDialogProps) {
  const version = theirs.history.find(({ current }) => current);
  const change = version && describeVersion(version);
  return (
    <Dialog
      wide
      title={`Somebody else changed ${inSentence(theirs)}`}
      description={`It was ${change ? `${change.what.toLowerCase()} ${change.who}` : "changed"} while you were editing, so yours is not saved yet. Save yours, and theirs stays in the history. Take theirs, and yours stays on this page to copy from.`}
      onClose={onClose}
      footer={
        <>
          <Button variant="quiet" className="mr-auto" onClick={onClose}>
            Keep editing
          </Button>
          <Button onClick={onTakeTheirs}>Take theirs</Button>
          <Button variant="primary" busy={busy} onClick={onSaveOver}>
            Save mine over it
          </Button>
        </>
      }
    >
      <TextDiff before={theirText} after={mine} beforeName="Theirs" afterName="Yours" />
    </Dialog>
  );
}
