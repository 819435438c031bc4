import type { TimelineNames } from "@dogear/workspaces";
import { loadCourse } from "../../model/load-course.ts";
import { placesOf } from "./places.ts";

const STEP_TEXT: Record<string, string> = {
  write: "Write",
  edit: "Edit the text",
  draft: "Draft",
  approve: "Approve the curriculum",
  outline: "Write the outline",
  cast: "Choose the review panel",
  ask: "Ask a question",
  answer: "Answer the panel",
  revise: "Revise, after the review",
  transcripts: "Keep the transcripts with their lessons",
  topic: "Find the topic",
  audience: "Find the audience",
  voice: "Find the voice",
  objectives: "Find the objectives",
};

const PHASE_TEXT: Record<string, string> = {
  sources: "Sources",
  brief: "Brief",
  curriculum: "Curriculum",
  blueprint: "Blueprint",
  lessons: "Lessons",
  assessments: "Quizzes and project",
  facts: "Fact check",
  verify: "Finish",
};

/** The timeline in a course creator's words. */
export const timelineNames: TimelineNames = {
  step(name) {
    const rewrite = /^rewrite:(\d+)$/.exec(name);
    if (rewrite) return `Rewrite ${rewrite[1]}, after the quality check`;
    const condense = /^condense:\d+:(.*?):(?:pack|(\d+))(?::\d+)?$/s.exec(name);
    if (condense) return `Condense ${condense[1]}${condense[2] ? `, part ${condense[2]}` : ""}`;
    const facts = /^facts:(.*):(\d+):(\d+)$/s.exec(name);
    if (facts) return `Check the facts of lesson ${facts[1]}${facts[3] === "1" ? "" : `, part ${facts[2]}`}`;
    if (name.startsWith("findings:")) return name.replace("findings:", "Save the findings of lesson ");
    if (name.startsWith("cards:")) return "Draw the cards";
    if (name.startsWith("share-out:")) return "Choose how many cards fit";
    return STEP_TEXT[name] ?? name;
  },

  phase: (name) => PHASE_TEXT[name] ?? name,

  async documents(db, ref) {
    return new Map(
      placesOf(await loadCourse(db, ref)).map(({ documentId, kind, key, label, title }) => {
        if (kind === "lesson") return [documentId, { label: key ? label : "An earlier lesson", title }];
        return [documentId, { label: kind === "suggestion" ? "Suggested changes" : label, title: "" }];
      }),
    );
  },
};
