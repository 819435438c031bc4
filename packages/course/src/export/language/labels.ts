import table from "./labels.json" with { type: "json" };

/** Every word that Dogear itself puts before a learner. */
export type Labels = typeof table.en;

/** By language, or by language and script. One that lacks a label does not compile. */
export const LABELS = table satisfies Record<string, Labels>;
