import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import type { Course } from "@/api/types.ts";
import { TextArea } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";

type Question = Course["questions"][number];

const QUESTIONS: Record<Question, { label: string; hint: string }> = {
  topic: { label: "What is the course about?", hint: "The subject, and what a student can do by the end." },
  audience: { label: "Who is it for?", hint: "What they already know, and why they came." },
};

export function BriefQuestions({ course: { slug, questions } }: { course: Course }) {
  const [answers, setAnswers] = useState<Partial<Record<Question, string>>>({});
  const save = useMutation(useTRPC().document.answerQuestions.mutationOptions());
  return (
    <form
      className="card space-y-4 p-5"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate({ slug, ...answers });
      }}
    >
      <div>
        <h2 className="font-semibold font-serif text-lg">
          {questions.length === 1 ? "One question" : "Two questions"} before the curriculum
        </h2>
        <p className="text-muted">Without this it would be a guess. What you write goes into the brief.</p>
      </div>
      {questions.map((question) => (
        <TextArea
          key={question}
          {...QUESTIONS[question]}
          value={answers[question] ?? ""}
          onChange={({ target }) => setAnswers({ ...answers, [question]: target.value })}
        />
      ))}
      <ErrorNotice error={save.error} />
      <EditorButton
        type="submit"
        variant="primary"
        busy={save.isPending}
        disabledBecause={
          questions.some((question) => !answers[question]?.trim()) &&
          "Each question needs an answer. A sentence is enough."
        }
      >
        Add to the brief
      </EditorButton>
    </form>
  );
}
