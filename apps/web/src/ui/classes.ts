export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** `accent` is at work, `good` is done, `warn` needs a person, and `danger` is only ever a failure. */
export type Tone = "neutral" | "accent" | "good" | "warn" | "danger";

export const TONES: Record<Tone, { text: string; soft: string; solid: string; border: string }> = {
  neutral: { text: "text-muted", soft: "bg-sunken", solid: "bg-line-strong", border: "border-line" },
  accent: { text: "text-accent", soft: "bg-accent-soft", solid: "bg-accent", border: "border-accent/20" },
  good: { text: "text-good", soft: "bg-good-soft", solid: "bg-good", border: "border-good/20" },
  warn: { text: "text-warn", soft: "bg-warn-soft", solid: "bg-fold", border: "border-warn/20" },
  danger: { text: "text-danger", soft: "bg-danger-soft", solid: "bg-danger", border: "border-danger/20" },
};
