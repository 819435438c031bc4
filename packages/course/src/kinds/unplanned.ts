import {
  curriculumAttributes,
  figureAttributes,
  fileAttributes,
  plainAttributes,
  sourceAttributes,
  sourceTextAttributes,
  transcriptAttributes,
} from "../model/attributes.ts";
import type { DocumentKind } from "./kind.ts";

// The kinds that a plan has no items for: what a person brings, and what a run makes along the way.

export const brief = {
  title: "Brief",
  noun: "the brief",
  purpose: "Who the course is for, and how it should sound",
  editable: true,
  attributes: plainAttributes,
} satisfies DocumentKind;

export const curriculum = {
  title: "Curriculum",
  noun: "the curriculum",
  purpose: "The modules and lessons of the course",
  editable: true,
  attributes: curriculumAttributes,
} satisfies DocumentKind;

export const blueprint = {
  title: "Blueprint",
  noun: "the blueprint",
  purpose: "What the lessons share, and what each one owns. Learners never see it",
  editable: true,
  attributes: plainAttributes,
} satisfies DocumentKind;

/** The table of contents, course-outline.md. */
export const contents = {
  title: "Outline",
  noun: "the outline",
  purpose: "Made from the curriculum, for students",
  editable: true,
  attributes: plainAttributes,
} satisfies DocumentKind;

export const publishing = {
  title: "Publishing details",
  noun: "the publishing details",
  purpose: "The cover, logo, colour, author and credits that learners see",
  editable: true,
  attributes: plainAttributes,
} satisfies DocumentKind;

/** A person's own transcripts are sources. */
export const transcript = {
  title: "Transcript of a review panel",
  noun: "review transcript",
  plural: "review transcripts",
  purpose: "What the review panel asked about a lesson",
  editable: true,
  attributes: transcriptAttributes,
} satisfies DocumentKind;

/** The model's edits of a lesson, until a person has accepted or refused them. It is never a file. */
export const suggestion = {
  title: "Suggested changes",
  noun: "suggestion",
  plural: "suggestions",
  editable: false,
  attributes: plainAttributes,
} satisfies DocumentKind;

export const source = {
  title: "Material",
  noun: "file of material",
  plural: "files of material",
  editable: false,
  attributes: sourceAttributes,
} satisfies DocumentKind;

/** The text of a source, as the model reads it. It is never a file. */
export const sourceText = {
  title: "Text of a source",
  noun: "text of a source",
  plural: "texts of sources",
  editable: false,
  attributes: sourceTextAttributes,
} satisfies DocumentKind;

/** What the fact check found in one lesson. It is never a file. */
export const findings = {
  title: "Fact check",
  noun: "fact check",
  plural: "fact checks",
  editable: false,
  attributes: plainAttributes,
} satisfies DocumentKind;

/** The findings in one lesson that people have dismissed. It is never a file. */
export const dismissals = {
  title: "Dismissed findings",
  noun: "list of dismissed findings",
  plural: "lists of dismissed findings",
  editable: false,
  attributes: plainAttributes,
} satisfies DocumentKind;

/** A picture that was inside a source. */
export const figure = {
  title: "Figure",
  noun: "figure",
  plural: "figures",
  editable: false,
  attributes: figureAttributes,
} satisfies DocumentKind;

/** Any other file of the user's: kept, and otherwise left alone. */
export const file = {
  title: "File",
  noun: "unused file",
  plural: "unused files",
  editable: false,
  attributes: fileAttributes,
} satisfies DocumentKind;
