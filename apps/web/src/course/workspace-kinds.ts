import { count, list } from "@/format/words.ts";

/** A course, or the run of a programmer's workflow. One with no `kind` is a course. */
export interface Named {
  kind?: string | null;
  slug: string;
}

/** What the screens that both kinds share say of each. */
interface KindWords {
  noun: string;
  /** Where its pages are. */
  root: string;
  /** Under its title in a list. */
  subtitle(slug: string): string;
  /** Its documents are files, which a restore changes. Otherwise it has only its steps to go by. */
  hasFiles: boolean;
  /** Turns are a detail of its work, so its list of checkpoints leaves them out until asked. */
  foldsTurns: boolean;
  noCheckpoints: string;
  forkHint: string;
  isRunning: string;
  /** What a person should know before going back to a checkpoint. */
  restoring?: { title: string; text: string };
  survivesCleanup: string;
  contents: string;
  survivesDeletion: string;
}

const KINDS = {
  course: {
    noun: "course",
    root: "/courses",
    subtitle: (slug) => slug,
    hasFiles: true,
    foldsTurns: true,
    noCheckpoints:
      "Once writing starts, Dogear keeps one after every lesson and at every milestone. You can go back to any of them.",
    forkHint: "This becomes its address, and marks it in every list. You can rename it afterwards.",
    isRunning: "The course is being written",
    survivesCleanup: "Every finished lesson stays, and none is written again.",
    contents: "every lesson, source and earlier version",
    survivesDeletion: "Its forks, the files in its linked folders and its lines in the audit log",
  },
  workflow: {
    noun: "run",
    root: "/runs",
    subtitle: () => "A workflow’s run",
    hasFiles: false,
    foldsTurns: false,
    noCheckpoints:
      "Dogear keeps one at every turn and every milestone. Those of turns expire with a completed run's steps, unless they are named or pinned.",
    forkHint:
      "Its slug: lower-case letters, digits and hyphens. It begins paused. If this run has a budget, so has the new one, with as much of it used.",
    isRunning: "It is running",
    restoring: {
      title: "The run is left paused there",
      text: "Its agents and their messages go back too. A resume does every later step again, and what those steps did outside Dogear is not undone.",
    },
    survivesCleanup: "Results, timelines and costs stay.",
    contents: "its input, its result and its conversation",
    survivesDeletion: "Its forks and its lines in the audit log",
  },
} satisfies Record<string, KindWords>;

export type KindName = keyof typeof KINDS;

export function kindOf({ kind }: Named): KindName {
  return kind === "workflow" ? kind : "course";
}

export function wordsFor(named: Named): KindWords {
  return KINDS[kindOf(named)];
}

/** Those of the kind that all of them are, and otherwise a course's. */
export function wordsForAll(all: readonly Named[]): KindWords {
  const [only = "course", another] = new Set(all.map(kindOf));
  return KINDS[another ? "course" : only];
}

export function nounOf(named: Named): string {
  return wordsFor(named).noun;
}

/** "2 courses and 1 run". */
export function countWorkspaces(all: readonly Named[]): string {
  const counts = Object.values(KINDS).flatMap(({ noun }) => {
    const { length } = all.filter((each) => nounOf(each) === noun);
    return length > 0 ? count(length, noun) : [];
  });
  return counts.length > 0 ? list(counts) : count(0, KINDS.course.noun);
}
