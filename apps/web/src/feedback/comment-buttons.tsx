import { MessageSquare, MessageSquarePlus } from "lucide-react";
import { useEffect, useState } from "react";
import { createPortal } from "react-dom";
import type { OpenDocument } from "@/document/open-document.ts";
import { count } from "@/format/words.ts";
import { Button } from "@/ui/button.tsx";
import type { Thread } from "./use-feedback.ts";

/** The places that a quiz leaves for them, one under each question. */
export function questionSlots(article: Element): Element[] {
  return [...article.querySelectorAll("[data-after-question]")];
}

interface QuestionButtonsProps {
  article: Element;
  quiz: OpenDocument["quiz"];
  open: readonly Thread[];
  onComment(index: number): void;
  onOpen(threadId: string): void;
}

export function QuestionButtons({ article, quiz, open, onComment, onOpen }: QuestionButtonsProps) {
  const [slots, setSlots] = useState<Element[]>([]);
  useEffect(() => setSlots(quiz ? questionSlots(article) : []), [article, quiz]);
  return slots.map((slot, index) => {
    const own = open.filter(({ place }) => place.kind === "question" && place.index === index);
    const [first] = own;
    return createPortal(
      <div className="mt-2 flex flex-wrap gap-2">
        <Button size="small" variant="quiet" onClick={() => onComment(index)}>
          <MessageSquarePlus /> Comment on question {index + 1}
        </Button>
        {first && (
          <Button size="small" className="border-fold!" onClick={() => onOpen(first.id)}>
            <MessageSquare /> {count(own.length, "open thread")}
          </Button>
        )}
      </div>,
      slot,
      String(index),
    );
  });
}

/** It floats over the page, and a press on it leaves the selection as it is. */
export function CommentOnSelection({ onClick }: { onClick(): void }) {
  return createPortal(
    <Button
      variant="primary"
      className="fixed bottom-16 left-1/2 z-30 -translate-x-1/2 whitespace-nowrap shadow-lg"
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      <MessageSquarePlus />
      Comment on the selection
    </Button>,
    document.body,
  );
}
