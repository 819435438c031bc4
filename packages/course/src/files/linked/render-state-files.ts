import type { CourseFile } from "@dogear/formats/archive";
import { stringify } from "yaml";
import { MILESTONES, type Milestone } from "../../model/stages.ts";

export interface StateProgress {
  slug: string;
  sources: number;
  briefPath: string | undefined;
  curriculumPath: string | undefined;
  reached: Partial<Record<Milestone, Date>>;
  /** In teaching order. */
  lessons: { path: string; done: boolean }[];
}

const PATHS: Record<Milestone, string> = {
  folder_organization: ".state/state-1-organized.yaml",
  brief_completion: ".state/state-2-brief-complete.yaml",
  curriculum_approval: ".state/state-3-curriculum-approved.yaml",
  lesson_generation: ".state/state-4-lessons-progress.yaml",
};

export const STATE_FILES: readonly string[] = MILESTONES.map(({ name: milestone }) => PATHS[milestone]);

/** One file for each milestone reached, in the shape other tools read. The same progress gives the same bytes. */
export function renderStateFiles(progress: StateProgress): CourseFile[] {
  return MILESTONES.flatMap(({ name: milestone }) => {
    const reachedAt = progress.reached[milestone];
    if (!reachedAt) return [];
    const state = {
      checkpoint: milestone,
      timestamp: reachedAt.toISOString().replace(/\.\d+Z$/, "Z"),
      course_slug: progress.slug,
      ...detailsOf(milestone, progress),
    };
    const yaml = stringify(state, {
      defaultStringType: "QUOTE_DOUBLE",
      defaultKeyType: "PLAIN",
      lineWidth: 0,
    });
    return [{ path: PATHS[milestone], bytes: Buffer.from(yaml) }];
  });
}

function detailsOf(
  milestone: Milestone,
  { sources, briefPath, curriculumPath, lessons }: StateProgress,
): object {
  const paths = { brief_path: briefPath ?? null, curriculum_path: curriculumPath ?? null };
  switch (milestone) {
    case "folder_organization":
      return {
        creation_mode: sources > 0 ? "brownfield" : "greenfield",
        progress: { folder_organized: true, sources_files_count: sources },
        next_step: "extract_icp",
      };
    case "brief_completion": {
      const hasBrief = briefPath !== undefined;
      return {
        progress: {
          brief_complete: true,
          brief_path: paths.brief_path,
          icp_extracted: hasBrief,
          voice_extracted: hasBrief,
          objectives_inferred: hasBrief,
        },
        next_step: "generate_outline",
      };
    }
    case "curriculum_approval":
      return {
        progress: {
          curriculum_approved: true,
          curriculum_path: paths.curriculum_path,
          total_lessons: lessons.length,
        },
        next_step: "generate_lessons",
      };
    case "lesson_generation": {
      const completed = lessons.filter(({ done }) => done).map(({ path }) => lessonName(path));
      const pending = lessons.find(({ done }) => !done);
      return {
        progress: {
          lessons_completed: completed.length,
          lessons_total: lessons.length,
          completed_list: completed,
          last_completed: completed.at(-1) ?? null,
          next_pending: pending ? lessonName(pending.path) : null,
        },
        context: paths,
        next_step: pending ? "continue_lessons" : "generate_assessments",
      };
    }
  }
}

/** The stem for a file directly in `lessons`. Others keep their path, since each module may have an `01-intro.md`. */
function lessonName(path: string): string {
  return path.match(/^lessons\/([^/]+)\.md$/)?.[1] ?? path;
}
