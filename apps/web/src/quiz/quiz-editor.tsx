import { Plus } from "lucide-react";
import { useState } from "react";
import { useTRPCClient } from "@/api/client.tsx";
import { useSlug } from "@/course/use-course.ts";
import { type Editing, EditorFrame } from "@/editing/editor-frame.tsx";
import { shifted, useFocusAfter } from "@/editing/reorder.ts";
import { RowButtons, UndoRemoval } from "@/editing/row-buttons.tsx";
import { Button } from "@/ui/button.tsx";
import { TextField } from "@/ui/fields.tsx";
import { QuestionFields } from "./question-fields.tsx";
import {
  type DraftQuestion,
  draftOf,
  keptQuiz,
  newQuestion,
  quizOf,
  quizProblem,
  quizText,
} from "./quiz-draft.ts";

export function QuizEditor({ editing }: { editing: Editing }) {
  const slug = useSlug();
  const api = useTRPCClient();
  const focusAfter = useFocusAfter();
  const { opened } = editing;
  const [initial] = useState(() =>
    opened.quiz ? draftOf(opened.quiz) : { title: opened.title, questions: [newQuestion()] },
  );
  const [draft, setDraft] = useState(() => keptQuiz.safeParse(editing.unsaved?.state).data ?? initial);
  const [beforeRemoval, setBeforeRemoval] = useState<DraftQuestion[]>();
  const { questions } = draft;
  const quiz = quizOf(draft);
  const setQuestions = (questions: DraftQuestion[], focus?: string) => {
    if (focus) focusAfter(focus);
    setDraft({ ...draft, questions });
    setBeforeRemoval(undefined);
  };

  return (
    <EditorFrame
      editing={editing}
      state={draft}
      mine={quizText(quiz)}
      textOf={(doc) => (doc.quiz ? quizText(doc.quiz) : (doc.text ?? ""))}
      changed={quizText(quiz) !== quizText(quizOf(initial))}
      problem={quizProblem(draft)}
      extra={beforeRemoval && <UndoRemoval name="the question" onUndo={() => setQuestions(beforeRemoval)} />}
      save={({ documentId, base }) => api.document.saveQuiz.mutate({ slug, documentId, base, quiz })}
    >
      <div className="space-y-3">
        <TextField
          label="Title"
          dir="auto"
          className="card p-4"
          value={draft.title}
          onChange={({ target }) => setDraft({ ...draft, title: target.value })}
        />
        {questions.map((question, index) => (
          <section key={question.key} aria-label={`Question ${index + 1}`} className="card">
            <div className="flex items-center justify-between rounded-t-xl border-b bg-sunken/50 py-1 pr-2 pl-4">
              <h3 className="font-semibold font-serif text-base">Question {index + 1}</h3>
              <RowButtons
                id={question.key}
                name={`question ${index + 1}`}
                first={index === 0}
                last={index === questions.length - 1}
                onMove={(step) => setQuestions(shifted(questions, index, step), `${question.key}:${step}`)}
                onRemove={() => {
                  setQuestions(questions.toSpliced(index, 1), "undo-removal");
                  setBeforeRemoval(questions);
                }}
              />
            </div>
            <QuestionFields
              question={question}
              onChange={(changed, focus) => setQuestions(questions.with(index, changed), focus)}
            />
          </section>
        ))}
        <Button
          onClick={() => {
            const added = newQuestion();
            setQuestions([...questions, added], added.key);
          }}
        >
          <Plus /> Add a question
        </Button>
      </div>
    </EditorFrame>
  );
}
