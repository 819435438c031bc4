import { hasBlocks } from "@dogear/formats/markdown/render-tree";
import { optionLetter, optionsOf } from "@dogear/formats/quiz/marking";
import { Check } from "lucide-react";
import { Line, Prose } from "@/document/prose.tsx";
import { classes } from "@/ui/classes.ts";
import { KINDS, type Question, type Quiz } from "./quiz-draft.ts";

export function QuizView({ quiz, path }: { quiz: Quiz; path: string }) {
  return (
    <ol dir="auto" className="space-y-9 whitespace-pre-line text-base">
      {Array.from(quiz.questions.entries(), ([index, each]) => (
        <li key={index}>
          <p className="text-muted text-xs">
            Question {index + 1} of {quiz.questions.length}
            {each.kind !== "choice" && ` · ${KINDS[each.kind]}`}
          </p>
          {hasBlocks(each.question) ? (
            <Prose text={each.question} path={path} />
          ) : (
            <h3 className="mt-0.5 font-semibold font-serif text-lg">
              <Line text={each.question} />
            </h3>
          )}
          <Answers question={each} />
          {each.explanation && (
            <div className="mt-2.5 text-muted text-sm">
              <span className="font-medium text-ink">Why:</span>{" "}
              {hasBlocks(each.explanation) ? (
                <Prose text={each.explanation} path={path} />
              ) : (
                <Line text={each.explanation} />
              )}
            </div>
          )}
          <div data-after-question />
        </li>
      ))}
    </ol>
  );
}

function Answers({ question }: { question: Question }) {
  const { options, right } =
    question.kind === "short"
      ? { options: question.accepted, right: [...question.accepted.keys()] }
      : optionsOf(question);
  return (
    <ol className="mt-3 space-y-1.5 text-sm">
      {options.map((option, at) => (
        <li
          key={option}
          className={classes(
            "flex gap-3 rounded-lg border px-3 py-2",
            right.includes(at) && "border-good/30 bg-good-soft",
          )}
        >
          {"options" in question && <span className="font-medium text-muted">{optionLetter(at)}</span>}
          <span className="min-w-0 flex-1">
            {question.kind === "short" ? option : <Line text={option} />}
          </span>
          {right.includes(at) && (
            <Check role="img" aria-label="Right answer" className="mt-0.5 size-4 shrink-0 text-good" />
          )}
        </li>
      ))}
    </ol>
  );
}
