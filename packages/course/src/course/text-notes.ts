import { digest, storableText, type Written } from "@dogear/state";
import { normaliseText } from "../text/normalise-text.ts";

const MARK = "dogear:simulated";
const NOTICE = "Simulated text from Dogear's demo model. No language model wrote it.";

const LABELS = {
  markdown: (text: string) => `${text.trimEnd()}\n\n> ${NOTICE} <!-- ${MARK} -->\n`,
  yaml: (text: string) => `# ${NOTICE} (${MARK})\n${text}`,
  // A visible line would become part of the brief's last section.
  brief: (text: string) => `${text.trimEnd()}\n\n<!-- ${NOTICE} (${MARK}) -->\n`,
};

/** A Markdown text without the demo's label, for a page that says the same in its own language. */
export function withoutLabel(text: string): string {
  return text.replace(LABELS.markdown("").trim(), "");
}

export function textDigest(text: string): string {
  return digest(normaliseText(text));
}

/** What is noted of any text, whoever wrote it. The demo's label is in the text, so it survives a re-import. */
export function textNotes(text: string): Record<string, string> {
  return { text: textDigest(text), ...(text.includes(MARK) && { simulated: "yes" }) };
}

/** A model's text, ready to commit, and labelled if that model was the demo. */
export function written(
  format: keyof typeof LABELS,
  { value, model }: { value: string; model: string },
  notes: Record<string, string> = {},
): Written {
  const text = storableText(model === "demo" ? LABELS[format](value) : value);
  return { text, author: model, notes: { ...notes, ...textNotes(text) } };
}
