import { inModule, PROJECT_PATH } from "@dogear/formats/curriculum";
import { plainAttributes } from "../model/attributes.ts";
import { documentIds, idFor, isWritten, ofKind, written } from "../model/documents.ts";
import { basisNotes, briefInputs, briefReason, changedInputs } from "../model/inputs.ts";
import type { Course } from "../model/load-course.ts";
import { type Guide, guideFor } from "../prompts/parts/blueprint.ts";
import { projectPrompt } from "../prompts/project.ts";
import type { PlannedDocumentKind } from "./kind.ts";

const TITLE = "Final project";

export const project = {
  title: TITLE,
  noun: "the final project",
  heading: TITLE,
  editable: true,
  attributes: plainAttributes,
  stage: "assessments",
  per: "course",
  names: () => ({ key: "project", label: "The final project", caption: TITLE, badge: "Project" }),
  path: () => PROJECT_PATH,
  inputs,

  plan({ course, judge }) {
    const projects = ofKind(course.documents, "project");
    const head = projects.findLast(isWritten) ?? projects.at(-1);
    const changed = head ? changedInputs(course, head.provenance.inputs, inputs(course)) : [];
    const item = judge({
      kind: "project",
      id: "project",
      title: TITLE,
      head,
      documentId: head?.documentId ?? idFor(course.id, ["project"], documentIds(course.documents)),
      today: { path: head?.path ?? PROJECT_PATH, attributes: {}, inputs: inputs(course) },
      changed: changed.map((name) => [name, briefReason(name)]),
    });
    return [item];
  },

  price: ({ course, guideOf, writing }) => writing(promptFor(course, guideOf(course.entries.at(-1)))),

  write: ({ course, llm }) => ({
    attributes: {},
    inputs: inputs(course),
    async write(ctx) {
      const prompt = promptFor(course, guideFor(course, course.entries.at(-1)));
      return written("markdown", await llm.text(ctx, "write", null, prompt), basisNotes(course));
    },
  }),
} satisfies PlannedDocumentKind;

function inputs({ setting }: Course) {
  const { audience, pedagogy, language } = briefInputs(setting);
  return { audience, pedagogy, language };
}

function promptFor({ setting, modules, entries }: Course, guide: Guide | undefined) {
  const outline = modules.map(({ title }, index) => ({
    title,
    lessons: inModule(entries, index).map((entry) => entry.title),
  }));
  return projectPrompt(setting, { modules: outline, guide });
}
