// An entry of its own, so that the dashboard and the command line can name these without loading a course.

/** How a section comes to a lesson. These are stored with lessons, so none is ever renamed. */
export const ROLES = ["assigned", "cut", "unfit", "found", "later"] as const;
export type Role = (typeof ROLES)[number];

interface RoleWords {
  short: string;
  meaning: string;
  /** The lesson's writer is short of something that the blueprint meant it to have. */
  isLacking?: true;
}

const WORDS: Record<Role, RoleWords> = {
  assigned: { short: "assigned", meaning: "The blueprint assigns it to the lesson." },
  cut: { short: "only a part fit", meaning: "The model had room for only a part of it.", isLacking: true },
  unfit: {
    short: "did not fit",
    meaning: "It is assigned, but the model had no room for it.",
    isLacking: true,
  },
  found: { short: "by search", meaning: "A search for the lesson's title and objectives found it." },
  later: { short: "assigned later", meaning: "It was assigned after the lesson was written." },
};

export function describeRole(role: Role): RoleWords {
  return WORDS[role];
}

/** Whether the lesson's writer saw any of it. */
export function wasSent({ role }: { role: Role }): boolean {
  return role !== "unfit" && role !== "later";
}
