import { hasBlocks } from "@dogear/formats/markdown/render-tree";
import { Check } from "lucide-react";
import { Line, Prose } from "@/document/prose.tsx";
import { classes } from "@/ui/classes.ts";
import { optionLetter, type Quiz } from "./quiz-draft.ts";

export function QuizView({ quiz, path }: { quiz: Quiz; path: string }) {
  return (
    <ol dir="auto" className="space-y-9 whitespace-pre-line text-base">
      {Array.from(quiz.questions.entries(), ([index, { question, options, answer, explanation }]) => (
        <li key={index}>
          <p className="text-muted text-xs">
            Question {index + 1} of {quiz.questions.length}
          </p>
          {hasBlocks(question) ? (
            <Prose text={question} path={path} />
          ) : (
            <h3 className="mt-0.5 font-semibold font-serif text-lg">
              <Line text={question} />
            </h3>
          )}
          <ol className="mt-3 space-y-1.5 text-sm">
            {options.map((option, at) => (
              <li
                key={option}
                className={classes(
                  "flex gap-3 rounded-lg border px-3 py-2",
                  at === answer && "border-good/30 bg-good-soft",
                )}
              >
                <span className="font-medium text-muted">{optionLetter(at)}</span>
                <span className="min-w-0 flex-1">
                  <Line text={option} />
                </span>
                {at === answer && (
                  <Check role="img" aria-label="Right answer" className="mt-0.5 size-4 shrink-0 text-good" />
                )}
              </li>
            ))}
          </ol>
          {explanation && (
            <div className="mt-2.5 text-muted text-sm">
              <span className="font-medium text-ink">Why:</span>{" "}
              {hasBlocks(explanation) ? (
                <Prose text={explanation} path={path} />
              ) : (
                <Line text={explanation} />
              )}
            </div>
          )}
          <div data-after-question />
        </li>
      ))}
    </ol>
  );
}
