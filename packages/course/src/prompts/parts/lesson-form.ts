import type { Form } from "@dogear/formats/blueprint";
import { chosenForm } from "../../model/blueprint.ts";
import type { LessonBrief } from "./lesson-brief.ts";

// `checkLesson` recognises these forms without knowing the language, so the two change together.

const MISTAKE =
  "Show the most likely mistake where it would happen, with what it leads to and what puts it right.";
const RESOLVE = "Come back to the hook, and resolve it.";

const STEPS: Record<Form, string[]> = {
  concept: [
    "Each step teaches one core concept: what it is, why it works, and an example worked through to its result. Between them the steps cover every objective and key concept in the entry.",
    "Give less help as you go: work the first example in full, and let the student try the last before you show how it comes out.",
    MISTAKE,
    "Make the hardest idea visible. Use an analogy from the student's world, set as a > quotation, and say where it stops holding; or a diagram, as a table or as plain text with arrows in a code fence. Use both only if each adds something.",
    "End each step but the last with a transition: one short sentence, in a paragraph of its own, that says what is now settled and why the next step is needed.",
    RESOLVE,
  ],
  lab: [
    "This lesson is a hands-on lab: the student learns by doing and looking. Begin the first step with what they need at hand, and a quick way to check that they start from the right place.",
    "In each step they do something, given exactly, in a code fence or a numbered list. Then show what they should see, in a code fence, a table or a > quotation, and only then explain why. Where a kind of detail first appears in the course, say if it will differ for them. Between them the steps cover every objective and key concept in the entry.",
    "Give less help as you go: have them predict a result before they see it, and in the last step give the aim and let them try before you show the way.",
    MISTAKE,
    RESOLVE,
  ],
  procedure: [
    "This lesson is a procedure: a task that the student must get right, in order, and will come back to. Begin the first step with when it applies and what to have ready.",
    "Each step is one stage of the task. Give its actions as a numbered list, one action to an item, in the imperative, with the exact values. Put a warning before the action that it concerns, and give the reason for anything that looks safe to skip. Between them the steps cover every objective and key concept in the entry.",
    "End each step with how to tell that it has worked, set as a > quotation or shown in a code fence, and what to do if it has not.",
    MISTAKE,
    "Let them go through it once on their own, then come back to the hook and resolve it.",
  ],
  case: [
    "This lesson is a case: one situation, followed from its facts through its decisions to its outcome. In the first step lay out what is known, in a table or as a > quotation of what was said or written.",
    "Each further step is one decision. Give the options, put the choice to the student as a direct question, in a different way each time, and only then reason it through: what each option gains and costs, and what came of it. Name each idea at the moment when the case needs it. Between them the steps cover every objective and key concept in the entry.",
    "Show the most likely wrong move, with what it leads to and what puts it right.",
    "In the last step resolve the hook, and say what carries over to other cases and what would change the answer.",
  ],
};

export function formOfLesson({ entry, guide }: Pick<LessonBrief, "entry" | "guide">): Form {
  return chosenForm(entry, guide?.card);
}

/** Every form has the same parts. They differ in what a step is. */
export function lessonForm(lesson: Pick<LessonBrief, "entry" | "guide">): string {
  const steps = STEPS[formOfLesson(lesson)].map((rule) => `   - ${rule}`).join("\n");
  return `Give the lesson this form, in Markdown. Word every heading in the course's language${lesson.guide ? ", as the blueprint's conventions have it if they say" : ""}.

1. The title, exactly as given, as a # heading.
2. A hook, straight under the title with no heading of its own: one or two short paragraphs that put the student in a situation they recognise, or before a puzzle that this lesson solves. No greeting, no definition, no "in this lesson".
3. Goal, under a ## heading. In one to three sentences: what the student will be able to do by the end, as something one could watch them do, and what it gains them.
4. Position, under a ## heading that means "where you are". In two to four sentences: what they bring to this lesson, the particular thing that they cannot do yet, and why this is the right next move. Begin with the matter in hand, not with "you". Never talk down.
5. Steps, under a ## heading, followed at once by three to five ### headings numbered from 1, each saying what that step achieves. This is about three quarters of the lesson.
${steps}
6. Reflection, under a ## heading: a list of two or three open questions, each ending in a question mark, that make the student explain, predict or apply the idea to their own case. None can be answered with yes or no, or by copying a sentence.
7. Review, under a ## heading: three to five bullet points, each a full statement worth remembering, not the name of a topic. Nothing new.
8. A two-minute action, last, under a ## heading that says it takes 2 minutes, with the figure 2. One thing to do right now with what is at hand, and how the student will know that it is done.

Lessons get reordered, so never give this lesson, another lesson or a module a number, and do not say "the previous lesson" or "the next lesson". Refer to other material by its idea.

Answer with the lesson alone: no preamble, no front matter, no code fence around it and no closing remark.`;
}
