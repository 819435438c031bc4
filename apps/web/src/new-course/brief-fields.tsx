import { Check, ChevronRight } from "lucide-react";
import { useId } from "react";
import { classes } from "@/ui/classes.ts";
import { TextArea, TextField } from "@/ui/fields.tsx";
import type { AnswerProps } from "./brief-prompts.ts";
import { OPTIONAL, type Prompt } from "./brief-prompts.ts";

const LANGUAGES = ["English", "Español", "Português", "Français", "Deutsch", "Italiano"];

export function TitleFields({ answers, onChange, problem }: AnswerProps & { problem: string | false }) {
  const languages = useId();
  return (
    <div className="grid gap-5 sm:grid-cols-[1fr_13rem]">
      <TextField
        label="Title"
        dir="auto"
        maxLength={300}
        placeholder="Sourdough at home"
        hint="A working title will do."
        problem={problem}
        value={answers.title}
        onChange={({ target }) => onChange({ ...answers, title: target.value })}
      />
      <TextField
        label="Language"
        list={languages}
        maxLength={100}
        placeholder="The one you write in"
        hint="Of the lessons. Any will do."
        value={answers.language}
        onChange={({ target }) => onChange({ ...answers, language: target.value })}
      />
      <datalist id={languages}>
        {LANGUAGES.map((language) => (
          <option key={language} value={language} />
        ))}
      </datalist>
    </div>
  );
}

export function SectionField({
  prompt,
  answers,
  onChange,
  problem,
}: AnswerProps & { prompt: Prompt; problem?: string | false }) {
  const { section, question, hint, example } = prompt;
  return (
    <TextArea
      {...{ hint, problem }}
      label={question}
      dir="auto"
      maxLength={200_000}
      placeholder={example}
      className="[&_textarea]:field-sizing-content [&_textarea]:max-h-96 [&_textarea]:min-h-18"
      value={answers.sections[section] ?? ""}
      onChange={({ target }) =>
        onChange({ ...answers, sections: { ...answers.sections, [section]: target.value } })
      }
    />
  );
}

export function OptionalSections(props: AnswerProps) {
  return (
    <div className="divide-y rounded-xl border">
      {OPTIONAL.map((prompt) => {
        const answer = props.answers.sections[prompt.section]?.trim();
        return (
          <details key={prompt.section} className="group">
            <summary className="flex list-none items-center gap-2.5 rounded-xl px-3 py-2.5 -outline-offset-2">
              <ChevronRight className="size-4 shrink-0 text-muted transition-transform group-open:rotate-90" />
              <span className="shrink-0 font-medium sm:w-44">{prompt.name}</span>
              <span
                className={classes(
                  "min-w-0 flex-1 truncate group-open:invisible max-sm:invisible",
                  !answer && "text-muted",
                )}
              >
                {answer || prompt.question}
              </span>
              {answer && <Check role="img" aria-label="Answered" className="size-4 shrink-0 text-good" />}
            </summary>
            <div className="px-3 pt-1 pb-4 sm:pl-9.5">
              <SectionField prompt={prompt} {...props} />
            </div>
          </details>
        );
      })}
    </div>
  );
}
