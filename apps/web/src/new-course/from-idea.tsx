import { useState } from "react";
import { uploadForm } from "@/upload/picked-files.ts";
import { OptionalSections, SectionField, TitleFields } from "./brief-fields.tsx";
import type { AnswerProps } from "./brief-prompts.ts";
import { AUDIENCE, TOPIC } from "./brief-prompts.ts";
import { CreateForm } from "./create-form.tsx";

export function FromIdea(props: AnswerProps) {
  const [tried, setTried] = useState(false);
  const { title, sections } = props.answers;
  const problems = {
    title: !title.trim() && "Give it a title. A working one will do.",
    topic: !sections.basics?.trim() && "Say what the course is about. A sentence is enough.",
    audience: !sections.audience?.trim() && "Say who it is for. Every lesson is written for them.",
  };
  const build = () => {
    setTried(true);
    return Object.values(problems).some(Boolean) ? undefined : uploadForm({ brief: props.answers });
  };
  return (
    <CreateForm
      build={build}
      action="Create the course"
      next="Nothing is spent yet. You see the price first, and approve the outline before any lesson is written."
    >
      <TitleFields {...props} problem={tried && problems.title} />
      <SectionField {...props} prompt={TOPIC} problem={tried && problems.topic} />
      <SectionField {...props} prompt={AUDIENCE} problem={tried && problems.audience} />
      <div className="pt-2">
        <h2 className="font-semibold font-serif text-lg">Make it yours</h2>
        <p className="mb-3 text-muted">
          All optional. The more you say, the more the course sounds like you.
        </p>
        <OptionalSections {...props} />
      </div>
    </CreateForm>
  );
}
