import type { Role } from "@dogear/api/roles";

export const ROLE_WORDS: Record<Role, { label: string; noun: string; meaning: string }> = {
  viewer: { label: "Viewer", noun: "a viewer", meaning: "Watches and reads every course." },
  editor: {
    label: "Editor",
    noun: "an editor",
    meaning: "Also edits, starts, resumes and restores courses, which spends money.",
  },
  admin: { label: "Admin", noun: "an admin", meaning: "Also manages people, settings and cleanup." },
};
