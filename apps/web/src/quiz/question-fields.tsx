import { optionLetter } from "@dogear/formats/quiz/marking";
import { Plus, X } from "lucide-react";
import { Button } from "@/ui/button.tsx";
import { classes } from "@/ui/classes.ts";
import { CONTROL, SelectField, TextArea } from "@/ui/fields.tsx";
import { type DraftQuestion, KINDS, newOption, rightOptions } from "./quiz-draft.ts";

const GROWING = classes(CONTROL, "field-sizing-content block min-w-0 resize-none");

interface QuestionFieldsProps {
  question: DraftQuestion;
  /** `focus` is the id of the element to focus afterwards. */
  onChange(question: DraftQuestion, focus?: string): void;
}

interface AnswerProps {
  question: DraftQuestion;
  set(fields: Partial<DraftQuestion>, focus?: string): void;
}

const FIELDS = {
  choice: { Answer: Options, placeholder: "Describe a situation, and ask what the student would do." },
  several: { Answer: Options, placeholder: "Describe a situation, and ask which of these apply." },
  "true-false": { Answer: TrueOrFalse, placeholder: "Make one claim that is plainly true or plainly false." },
  short: { Answer: Accepted, placeholder: "Ask for one term or one number." },
};

export function QuestionFields({ question, onChange }: QuestionFieldsProps) {
  const set: AnswerProps["set"] = (fields, focus) => onChange({ ...question, ...fields }, focus);
  const { Answer, placeholder } = FIELDS[question.kind];
  return (
    <div className="space-y-3 p-4">
      <SelectField
        label="Kind"
        className="flex items-baseline gap-3 sm:max-w-72"
        value={question.kind}
        onChange={({ target }) => set({ kind: target.value as DraftQuestion["kind"] })}
      >
        {Object.entries(KINDS).map(([kind, name]) => (
          <option key={kind} value={kind}>
            {name}
          </option>
        ))}
      </SelectField>
      <textarea
        id={question.key}
        aria-label="Question"
        placeholder={placeholder}
        dir="auto"
        rows={2}
        className={classes(GROWING, "font-medium")}
        value={question.question}
        onChange={({ target }) => set({ question: target.value })}
      />
      <Answer question={question} set={set} />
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

function Options({ question, set }: AnswerProps) {
  const { key, options, right } = question;
  const [several, marked] = [question.kind === "several", rightOptions(question)];
  return (
    <>
      <ol className="space-y-1.5">
        {options.map((option, at) => {
          const [letter, isRight] = [optionLetter(at), marked.includes(at)];
          return (
            <li key={option.key} className="flex items-start gap-1">
              <label className="flex h-9 w-11 shrink-0 cursor-pointer items-center gap-2 font-medium text-muted">
                <input
                  type={several ? "checkbox" : "radio"}
                  name={key}
                  aria-label={`${letter} is ${several ? "a" : "the"} right answer`}
                  className="size-4 accent-good"
                  checked={isRight}
                  onChange={() =>
                    set({
                      right: !several
                        ? [option.key]
                        : isRight
                          ? right.filter((each) => each !== option.key)
                          : [...right, option.key],
                    })
                  }
                />
                {letter}
              </label>
              <textarea
                id={option.key}
                aria-label={`Option ${letter}`}
                dir="auto"
                rows={1}
                className={classes(GROWING, isRight && "border-good/50! bg-good-soft!")}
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
    </>
  );
}

function TrueOrFalse({ question, set }: AnswerProps) {
  return (
    <div role="radiogroup" aria-label="Right answer" className="grid grid-cols-2 gap-1.5 sm:max-w-72">
      {[true, false].map((isTrue) => (
        <label
          key={String(isTrue)}
          className="flex h-9 cursor-pointer items-center gap-2 rounded-lg border border-line-strong px-3 has-checked:border-good/50 has-checked:bg-good-soft"
        >
          <input
            type="radio"
            name={question.key}
            className="size-4 accent-good"
            checked={question.isTrue === isTrue}
            onChange={() => set({ isTrue })}
          />
          {isTrue ? "True" : "False"}
        </label>
      ))}
    </div>
  );
}

function Accepted({ question, set }: AnswerProps) {
  return (
    <TextArea
      label="Answers to accept"
      hint="One on each line, with the best first. Capitals and extra spaces do not count, but spelling and accents do."
      dir="auto"
      rows={2}
      className="[&_textarea]:field-sizing-content"
      value={question.accepted}
      onChange={({ target }) => set({ accepted: target.value })}
    />
  );
}
