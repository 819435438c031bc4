import { Button } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { type Answer, type DraftLesson, isInDoubt } from "./outline-draft.ts";

interface RetitledNoteProps {
  lesson: DraftLesson;
  number: string;
  onAnswer(answer: Answer): void;
}

/** Under a title that was typed over: which lesson the row now is or, where that is in doubt, the question. */
export function RetitledNote({ lesson, number, onAnswer }: RetitledNoteProps) {
  const { from, title, was } = lesson;
  if (from === null || !was || was.title === title) return null;
  if (isInDoubt(lesson)) {
    return (
      <div className="mb-1 flex w-full flex-wrap items-center gap-2 rounded-lg bg-warn-soft py-1.5 pr-2 pl-10 text-[13px]">
        <p className="min-w-0 flex-1 basis-56">
          Is this “<bdi>{was.title}</bdi>” under a new title, with its text, or a new lesson?
        </p>
        <Button size="small" aria-label={`Same lesson: ${number}`} onClick={() => onAnswer("same")}>
          Same lesson
        </Button>
        <Button size="small" aria-label={`New lesson: ${number}`} onClick={() => onAnswer("new")}>
          New lesson
        </Button>
      </div>
    );
  }
  return (
    <p className="flex w-full flex-wrap items-center gap-x-1 pl-10 text-muted text-xs">
      <span>
        It is still “<bdi>{was.title}</bdi>”{was.hasText && ", and keeps its text"}.
      </span>
      <Button
        variant="quiet"
        size="small"
        className="underline"
        aria-label={`Make it a new lesson: ${number}`}
        onClick={() => onAnswer("new")}
      >
        Make it a new lesson
      </Button>
    </p>
  );
}

export function AnswerAll({ doubts, onAnswer }: { doubts: number; onAnswer(answer: Answer): void }) {
  if (doubts < 2) return null;
  return (
    <Notice
      tone="warn"
      className="shadow-lg"
      title={`${doubts} written lessons have quite different titles`}
      action={
        <>
          <Button size="small" onClick={() => onAnswer("same")}>
            All are the same lessons
          </Button>
          <Button size="small" onClick={() => onAnswer("new")}>
            All are new
          </Button>
        </>
      }
    >
      <span className="max-sm:hidden">
        The same lesson keeps its text. For a new one, the old text goes to Removed lessons.
      </span>
    </Notice>
  );
}
