import { Plus, X } from "lucide-react";
import { Button } from "@/ui/button.tsx";
import { classes } from "@/ui/classes.ts";
import { CONTROL, TextArea } from "@/ui/fields.tsx";
import { type DraftQuestion, newOption, optionLetter } from "./quiz-draft.ts";

const GROWING = classes(CONTROL, "field-sizing-content block min-w-0 resize-none");

interface QuestionFieldsProps {
  question: DraftQuestion;
  /** `focus` is the id of the element to focus afterwards. */
  onChange(question: DraftQuestion, focus?: string): void;
}

export function QuestionFields({ question, onChange }: QuestionFieldsProps) {
  const { key, options, right } = question;
  const set = (fields: Partial<DraftQuestion>, focus?: string) => onChange({ ...question, ...fields }, focus);
  return (
    <div className="space-y-3 p-4">
      <textarea
        id={key}
        aria-label="Question"
        placeholder="Describe a situation, and ask what the student would do."
        dir="auto"
        rows={2}
        className={classes(GROWING, "font-medium")}
        value={question.question}
        onChange={({ target }) => set({ question: target.value })}
      />
      <ol className="space-y-1.5">
        {options.map((option, at) => {
          const letter = optionLetter(at);
          return (
            <li key={option.key} className="flex items-start gap-1">
              <label className="flex h-9 w-11 shrink-0 cursor-pointer items-center gap-2 font-medium text-muted">
                <input
                  type="radio"
                  name={key}
                  aria-label={`${letter} is the right answer`}
                  className="size-4 accent-good"
                  checked={option.key === right}
                  onChange={() => set({ right: option.key })}
                />
                {letter}
              </label>
              <textarea
                id={option.key}
                aria-label={`Option ${letter}`}
                dir="auto"
                rows={1}
                className={classes(GROWING, option.key === right && "border-good/50! bg-good-soft!")}
                value={option.text}
                onChange={({ target }) =>
                  set({ options: options.with(at, { ...option, text: target.value }) })
                }
              />
              <Button
                variant="quiet"
                size="icon"
                className="-mr-2"
                aria-label={`Remove option ${letter}`}
                disabledBecause={options.length <= 2 && "A question needs two options."}
                onClick={() =>
                  set({ options: options.toSpliced(at, 1) }, (options[at + 1] ?? options[at - 1])?.key)
                }
              >
                <X />
              </Button>
            </li>
          );
        })}
      </ol>
      <Button
        variant="quiet"
        size="small"
        className="-mt-1 ml-12"
        onClick={() => {
          const added = newOption();
          set({ options: [...options, added] }, added.key);
        }}
      >
        <Plus /> Add an option
      </Button>
      <TextArea
        label="Why that answer is right"
        dir="auto"
        rows={2}
        className="[&_textarea]:field-sizing-content"
        value={question.explanation}
        onChange={({ target }) => set({ explanation: target.value })}
      />
    </div>
  );
}
