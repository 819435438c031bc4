import type { CourseSetting } from "@dogear/formats/brief";
import type { Prompt } from "@dogear/llm";
import { field, type Guide, lessonSystem } from "./parts/blueprint.ts";
import { bullets, clip, delimit, paragraphs, taskLine } from "./parts/delimit.ts";
import { scalable } from "./parts/setting.ts";
import { simulateProject } from "./simulated/assessments.ts";

export interface ProjectRequest {
  modules: { title: string; lessons: string[] }[];
  /** That of the last lesson. */
  guide?: Guide | undefined;
}

const OUTLINE_LENGTH = 40_000;

const FORM = `Write the final project: one real piece of work that this student would want to have done anyway, and that cannot be done well without the main skill of every module. It needs nothing that the course did not teach, and no equipment, money or helpers that the audience may lack. The student chooses its subject from their own life, and judges the result without a teacher.

Write about 800 words of Markdown, under a # title that names the thing to be made, with ## headings in the course's language for:
1. The challenge: the situation, what they will have at the end, and an honest estimate of the time it takes.
2. Choosing a subject: two or three examples of the right size, and one that is too big.
3. Deliverables: a numbered list of three to five, each concrete enough to tick off. One is a short account of a decision they made and what they would change.
4. A plan: stages in order, each with the skills it uses and a check to pass before going on. Say where people get stuck, and what to try then.
5. A rubric: a table of four to six criteria, with weights that add up to 100 and three levels: not yet, good, excellent. Every cell describes something one can see in the work, not a degree of praise. Every deliverable is judged by some criterion. Under the table, say what counts as finished and what to practise if it is not.
6. Going further: one smaller version for someone short of time, and one harder.

Refer to lessons and modules by their ideas, never by number. Answer with the project alone: no preamble and no code fence around it.`;

export function projectPrompt(setting: CourseSetting, request: ProjectRequest): Prompt {
  return scalable(setting, (setting, share) => ask(setting, request, share));
}

function ask(setting: CourseSetting, { modules, guide }: ProjectRequest, share: number): Prompt {
  const each = Math.floor((OUTLINE_LENGTH * share) / modules.length);
  const outline = modules.map(({ title, lessons }) => clip(`${title}\n${bullets(lessons)}`, each));
  return {
    purpose: "project",
    system: lessonSystem(setting, guide, share),
    prompt: paragraphs(
      taskLine(`Write the final project of the course "${setting.title}"`),
      "The modules that the student has finished, with their lessons:",
      delimit("course_outline", paragraphs(...outline)),
      guide &&
        "The blueprint says all that was taught, and in which terms. The project is the student's own work, and not " +
          "the running example over again.",
      delimit(
        "lesson_card",
        field("The running example, as the course leaves it", guide?.card?.after ?? "", 3_000 * share),
      ),
      FORM,
    ),
    maxTokens: 6_000,
    expectedTokens: 1_600,
    document: { headed: true },
    simulate: () =>
      simulateProject(
        setting,
        modules.map(({ title }) => title),
      ),
  };
}
