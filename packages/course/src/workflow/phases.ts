export const PHASES = ["sources", "brief", "curriculum", "lessons", "assessments", "verify"] as const;
export type Phase = (typeof PHASES)[number];
